"""Who the people are, their results, and what follows from those: stacks, levels and candles."""
