"""One game being played, whatever shows it: its seats, turns, take-backs, tips, saving and secrets."""
