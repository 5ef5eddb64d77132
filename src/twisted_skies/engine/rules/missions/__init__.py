"""The Mission Attempt: requirements, the party, aid, and the attempt itself."""
