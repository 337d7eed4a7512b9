"""One folder for each feature. None imports another: a route or an action leads from one to the next."""
