"""Puzzles: win this turn. `search` solves one, `finding` finds them, and `book` holds them."""
