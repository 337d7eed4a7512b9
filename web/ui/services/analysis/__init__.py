"""The expert's view of moves and games."""
