"""Helpers for development: a real terminal to drive, the pictures and the catalogues."""
