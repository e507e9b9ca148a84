"""Several processes on one port. Each is a whole node, and they meet only in Postgres and Redis."""
