"""Games between bots, and their statistics."""
