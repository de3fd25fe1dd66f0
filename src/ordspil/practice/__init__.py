"""Practice: a player's own missed moves, and drills in words."""
