"""Cells, pixels and images to draw on, and their colours."""
