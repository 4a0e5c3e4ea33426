"""Speed and strength, each measured beside its baseline in the same run."""
