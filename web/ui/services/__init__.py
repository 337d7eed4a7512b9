"""What every feature may use: storage, people, sharing and analysis."""
