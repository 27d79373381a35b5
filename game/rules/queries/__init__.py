"""The questions that a screen may put to the rules, beyond the engine's offer and odds.

Each takes a view or a part of one, changes nothing, and answers with plain data. A screen that needs a figure
which no view, odds or preview holds gets a function here, and never imports the rule itself.
"""
