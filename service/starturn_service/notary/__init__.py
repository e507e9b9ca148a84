"""`starturn notary`: a client of one server that guards its matches' dice and witnesses its log."""
