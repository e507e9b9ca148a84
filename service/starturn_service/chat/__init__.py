"""Messages at a match's table. They are stored beside its log, and are no part of it."""
