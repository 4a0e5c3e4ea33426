"""What the board screen remembers, as one value, and the one function that steps it."""
