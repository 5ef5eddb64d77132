"""What a bot does about each kind of question."""
