"""Ordkamp, the crossword game: its rules, notation, engine and computer players."""
