"""A game as data: saves, positions, views and replays."""
