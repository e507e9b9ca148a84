"""Matches at run time: loading, deciding, committing, projecting and keeping nodes in step."""
