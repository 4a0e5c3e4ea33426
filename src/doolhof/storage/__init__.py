"""Reads and writes the files on disk: saves, settings, scores and puzzle results."""
