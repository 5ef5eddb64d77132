"""Lessons and hints."""
