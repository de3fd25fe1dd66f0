"""Times the engine against MAGPIE. See `python -m benchmarks.engine --help`."""
