"""Puzzles with a proven par: making them, and a try at one."""
