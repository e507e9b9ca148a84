"""Players' reports, moderators' acts, and the record of those."""
