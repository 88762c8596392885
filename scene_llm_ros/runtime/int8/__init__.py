"""Making the CPU's graphs quicker with calibrated 8-bit arithmetic."""
