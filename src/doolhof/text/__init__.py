"""Translation, the sentences that all front ends share, and spelling in ASCII."""
