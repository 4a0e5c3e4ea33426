"""The people who play: who is saved, what their scores say, and which game suits them."""
