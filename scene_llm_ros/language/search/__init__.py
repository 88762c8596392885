"""The second stage: from each target of a `Query` to a `Choice` of objects."""
