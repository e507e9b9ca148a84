"""The Starturn service: use cases, REST, websockets, background work and the command line."""
