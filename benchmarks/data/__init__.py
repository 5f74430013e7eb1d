"""The logs and labels that the benchmarks read."""
