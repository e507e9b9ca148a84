"""The pages for watching, replaying and playing in a browser."""
