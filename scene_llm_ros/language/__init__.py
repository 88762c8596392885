"""From a question and a snapshot to an answer."""
