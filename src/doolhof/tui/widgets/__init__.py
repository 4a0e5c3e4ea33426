"""The widgets: the board and its panel, pictures, and stock controls with small additions."""
