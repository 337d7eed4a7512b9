"""The menu, where a game is set up."""
