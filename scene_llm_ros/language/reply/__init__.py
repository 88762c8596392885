"""The third stage: from the `Choice` of objects to an `Answer`."""
