"""What cards, effects and positions are worth to a seat."""
