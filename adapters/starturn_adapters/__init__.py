"""Storage and fan-out: the ports that the service uses, and their implementations."""
