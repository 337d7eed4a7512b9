"""Statistics, past games and progress."""
