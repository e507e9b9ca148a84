"""A tournament: entrants play rounds of matches, and are ranked by the results."""
