"""The match aggregate: seats, prompts, the log and what each viewer may see, for any game."""
