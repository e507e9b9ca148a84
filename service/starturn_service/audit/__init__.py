"""Verifies exports offline. Nothing here opens a store or a socket."""
