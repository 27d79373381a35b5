"""The shipped scenarios. A package, so that they are found the same way wherever they are installed."""
