"""The rules core: standard library only, no I/O and no prose. `engine` is the way in."""
