"""What was chosen for a game, and the one function that turns it into a deal."""
