"""Tells players of their matches, by Web Push and webhooks."""
