"""Carrying out a card's effects."""
