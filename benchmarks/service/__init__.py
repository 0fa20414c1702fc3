"""Benchmarks of the whole service, as real processes. `python -m benchmarks.service` runs them."""
