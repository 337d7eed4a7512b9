"""Makes the experts' weights. Not shipped."""
