"""Benchmarks of the real `ordspil serve`, on loopback. docs/figures.md has their figures."""
