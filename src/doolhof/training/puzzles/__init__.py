"""Puzzles: generating them, the fixed series of forty, and a player's attempt at one."""
