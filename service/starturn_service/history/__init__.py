"""Matches as a record: searches, exports, transcripts and results."""
