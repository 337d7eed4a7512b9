"""What a device keeps: games, their players, and settings."""
