"""Trains Allegra's expert. See docs/bots.md."""
