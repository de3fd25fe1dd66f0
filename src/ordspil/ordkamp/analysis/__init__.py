"""The analysis board: any position, all its moves, a line from it, and its ending.

docs/study.md explains the figures.
"""
