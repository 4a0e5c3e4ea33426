"""Lets people play in a browser. Only `options` is imported before someone asks for that."""
