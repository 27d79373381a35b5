"""The words of the choices between fights, with one `x_words.py` for each `x_choices.py` of the rules."""
