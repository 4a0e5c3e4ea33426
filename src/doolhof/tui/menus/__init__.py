"""The start screen, and the menus that it opens."""
