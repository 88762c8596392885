"""A recording, written out again as drivers, recorders and data sets write theirs."""
