"""The websockets: one for each match, and one for each account."""
