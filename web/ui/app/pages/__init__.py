"""What the build draws ahead of time."""
