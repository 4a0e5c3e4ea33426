"""Lets people play from a phone's browser. Nothing here is imported until someone asks for phones."""
