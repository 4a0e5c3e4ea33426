"""A game being played or watched, whatever shows it."""
