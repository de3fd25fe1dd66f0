"""Benchmarks of the real `ordspil serve`, on loopback. docs/hosting.md has their figures."""
