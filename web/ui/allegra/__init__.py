"""Allegra on the page."""
