"""Making data: simulated rooms, questions about them, and recordings in other forms."""
