"""Finished games: their files, their figures and their replays."""
