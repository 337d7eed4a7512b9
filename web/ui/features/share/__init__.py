"""Sending a game by link or to a blog, and opening one that came."""
