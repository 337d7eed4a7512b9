"""Statistics, worked out from the summaries of the saved games."""
