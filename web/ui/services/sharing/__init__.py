"""What a link or a record's file holds."""
