"""Measurements of adrscout. Run `python -m benchmarks --help`."""
