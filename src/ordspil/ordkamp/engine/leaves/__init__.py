"""What the tiles that a move keeps are worth."""
