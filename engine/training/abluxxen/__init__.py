"""Trains Abluxxen's expert. See docs/bots.md."""
