"""The captain's log: one device's record, and its achievements."""
