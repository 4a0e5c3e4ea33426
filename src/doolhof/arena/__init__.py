"""Plays computer players against each other, in worker processes."""
