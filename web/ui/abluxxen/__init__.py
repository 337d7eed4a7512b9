"""Abluxxen on the page."""
