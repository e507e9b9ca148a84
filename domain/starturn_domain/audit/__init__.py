"""Decides a logged match again, to tell whether its log is the one that its seed and its rules give."""
