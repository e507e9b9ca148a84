# Begins a transaction that stores a player's words. It waits for an erasure of the player that is under way,
# and then changes no row, so an erasure leaves nothing behind.
LOCK_UNLESS_ERASED = "UPDATE players SET name = name WHERE id = :player AND erased_at IS NULL"
