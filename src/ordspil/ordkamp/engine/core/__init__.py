"""Tiles, squares and moves as integers, and the machine operations on them."""
