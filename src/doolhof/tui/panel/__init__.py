"""What stands beside the board, and the key hints under it."""
