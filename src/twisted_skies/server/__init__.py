"""Runs the application on a computer."""
