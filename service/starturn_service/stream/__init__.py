"""The match websocket."""
