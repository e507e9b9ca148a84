"""Tournaments: their logs, their commands, and the rounds that advance by themselves."""
