"""Loads the drawings from `pieces.svg`, in which each treasure, animal and icon is a symbol."""

import re
from functools import cache
from pathlib import Path

INK = "#2b2033"  # the colour of every outline
_OUTLINE = f'stroke="{INK}" stroke-width="4.5" stroke-linejoin="round" stroke-linecap="round"'


def piece(name: str, x: float = 50, y: float = 50, size: float = 100) -> str:
    """SVG that shows a symbol, which is drawn in a square of 100, with its middle at that point."""
    return f'<g transform="translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})">{outlined(name)}</g>'


def outlined(name: str) -> str:
    return f"<g {_OUTLINE}>{_symbols()[name]}</g>"


def colours_used() -> set[str]:
    return {INK, *re.findall(r"#(?:[0-9a-f]{3}){1,2}\b", "".join(_symbols().values()))}


@cache
def _symbols() -> dict[str, str]:
    text = Path(__file__).with_name("pieces.svg").read_text(encoding="utf-8")
    return dict(re.findall(r'<symbol id="(\w+)"[^>]*>(.*?)</symbol>', text, re.DOTALL))
