"""The end of a game, and looking back on it."""
