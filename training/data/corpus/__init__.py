"""Questions about simulated rooms, with answers that are exact by construction."""
