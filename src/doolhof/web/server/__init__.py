"""Sockets, their limits, addresses and the tunnel. It carries text and files, and knows no game."""
