"""Move generation: every move of a position, or just the best."""
