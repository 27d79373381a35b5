"""The jump map."""
