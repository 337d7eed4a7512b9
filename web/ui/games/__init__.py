"""One folder for each game. `ui.table.catalogue` says what it holds."""
