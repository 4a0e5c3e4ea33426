"""The board: its layout, what it shows, and what moves across it."""
