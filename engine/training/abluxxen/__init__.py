"""Trains Abluxxen's expert. See docs/abluxxen-bots.md."""
