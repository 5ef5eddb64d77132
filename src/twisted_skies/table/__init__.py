"""People around one game: chairs, live offers, clocks, chat and votes. No network, no SQL."""
