"""The campaign: voyages, which are data, and trying them with bots."""
