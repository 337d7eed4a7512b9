"""Trains the network of Allegra's expert by self-play: `python -m training.allegra`."""
