"""Making the CPU's graphs quicker with 8-bit arithmetic."""
