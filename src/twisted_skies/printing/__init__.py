"""Print-and-play sheets, as PDF."""
