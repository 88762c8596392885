"""The public language benchmarks on ScanNet. Formats and rules are in README.md."""
