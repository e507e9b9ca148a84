from .connection import open_postgres

__all__ = ["open_postgres"]
