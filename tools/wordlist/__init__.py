"""Builds the word list in src/ordspil/words/data. Run: python -m tools.wordlist"""
