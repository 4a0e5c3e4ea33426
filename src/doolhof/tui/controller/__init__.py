"""The board screen's state as one value, and the pure function that steps it. Nothing here is a widget."""
