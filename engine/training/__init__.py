"""Makes the experts' weights, the puzzles and the figures of strategy. Not shipped."""
