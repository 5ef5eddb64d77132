"""What an interface needs beyond `Game`: prompts, whole moves and corrections."""
