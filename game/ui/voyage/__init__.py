"""The screens between fights, `map` and `place`, and the parts that both use."""
