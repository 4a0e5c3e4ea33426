"""Computer players against each other, in worker processes."""
