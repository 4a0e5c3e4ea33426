"""Looking back on a game: its replay, its review and its story."""
