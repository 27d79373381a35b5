"""The screens between fights, and the jump map."""
