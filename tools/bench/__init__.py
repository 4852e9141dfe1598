"""Benchmarks. Each prints its figures; docs/speed.md has the method and the targets."""
