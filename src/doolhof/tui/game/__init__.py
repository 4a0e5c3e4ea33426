"""A whole game, with its other screens, and the table's questions."""
