"""What the scores say about each person: their wins, and how strong a computer player suits them."""
