"""A game on the screen: its panes in their frame, and the dialogs that open over them."""
