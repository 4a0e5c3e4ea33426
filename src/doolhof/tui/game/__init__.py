"""A whole game, with its save and its phones."""
