"""The analysis board: any position, all its moves, a line from it, and its ending.

docs/analysis.md explains the figures.
"""
