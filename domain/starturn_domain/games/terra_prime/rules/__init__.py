"""The rules, by the rulebook's sections. A rule refuses its command or returns the events that follow."""
