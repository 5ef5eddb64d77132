"""Open Trading and Pirate Trading."""
