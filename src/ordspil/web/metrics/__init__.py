"""Prometheus metrics. Each worker records them in files, and the first process serves their sum."""
