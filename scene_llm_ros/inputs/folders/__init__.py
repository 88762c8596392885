"""RGB-D as image files: in the layouts of the public data sets, or as people record it."""
