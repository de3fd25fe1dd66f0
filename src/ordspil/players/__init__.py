"""A player, and what is theirs across games."""
