"""The rules, a file for each part of the rulebook. Each command has a rule, and a list built by that rule."""
