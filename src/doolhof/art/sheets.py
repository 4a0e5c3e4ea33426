"""Loads the pixel pictures from the text files in this folder, in which each letter is one pixel."""

from functools import cache
from pathlib import Path

SMALL, LARGE = 8, 12  # pixels a side


def paints() -> dict[str, tuple[str, str]]:
    """For each letter that the pictures use: its role, its RGB colour, and its colour in a 256-colour terminal."""
    rows = (line.split() for line in _text("paints").splitlines()[1:])
    return {f"paint-{letter}": (full, f"color({number})") for letter, full, number, _name in rows}


@cache
def sheet(size: int) -> dict[str, list[str]]:
    """Each picture's rows, by its name."""
    _comment, *bands = _text(str(size)).split("\n\n")
    columns = (column for band in bands for column in zip(*map(str.split, band.splitlines()), strict=True))
    return {name: rows for name, *rows in columns}


def _text(name: str) -> str:
    return Path(__file__).with_name(f"{name}.txt").read_text(encoding="ascii")
