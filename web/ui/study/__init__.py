"""Learning away from a game in play: replay, review, rules, the editor, puzzles and strategy."""
