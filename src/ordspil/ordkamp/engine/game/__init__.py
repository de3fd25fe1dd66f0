"""A game as compiled code sees it: its fixed rules, its board and its state."""
