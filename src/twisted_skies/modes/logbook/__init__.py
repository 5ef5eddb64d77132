"""The captain's log: one player's record, and its achievements."""
