"""The real terminal: its signals, keys, mouse and image protocols. Nothing here knows the game."""
