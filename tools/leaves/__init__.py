"""Learns what kept tiles are worth in Ordkamp. See `python -m tools.leaves --help`."""
