"""Open-ended requests: what is measured for one, and checking what the model then writes."""
