"""Backword, the card game: its rules, a seat's view, and the computer players."""
