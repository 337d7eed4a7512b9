"""Trains Golf's expert. See docs/bots.md."""
