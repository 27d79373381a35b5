"""The game's content, as data. A package, so that it is found the same way wherever it is installed."""
