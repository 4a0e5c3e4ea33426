"""SVG that takes its colours from a theme: walls, corridors, pawns and homes. The terminal and the phones share it.

A tile is a square of 100.
"""

from collections.abc import Iterable
from itertools import combinations, product
from random import Random

from doolhof.art import svg
from doolhof.art.colours import Palette

_SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def circle(x: float, y: float, radius: float, fill: str, outline: str = "", thickness: float = 0) -> str:
    stroke = f' stroke="{outline}" stroke-width="{thickness:g}"' if outline else ""
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"{stroke}/>'


def hedge(palette: Palette, role: str, seed: str) -> str:
    """`role` is "day-wall", or "day-line" for a line that slides. Each seed gives other leaves."""
    chance = Random(f"hedge {seed}").random
    dark, mid, light = (palette[role + shade] for shade in ("", "-mid", "-light"))
    leaves = [f'<rect width="100" height="100" fill="{dark}"/>']
    for column, row in product(range(7), repeat=2):
        x, y = (round(14.3 * place + 4 + 6 * chance(), 1) for place in (column, row))
        if min(column, row) < 2 or max(column, row) > 4:  # the middle is floor on every tile
            leaves.append(circle(x, y, 7, mid) + circle(x - 1.5, y - 2, 2 + int(3 * chance()), light))
    return "".join(leaves)


def stone(palette: Palette) -> str:
    chance = Random("stone").random
    shades = palette["day-fixed-mid"], palette["day-fixed-mid"], palette["day-fixed-light"]
    bricks = (
        f'<rect x="{25 * column - 12.5 * (row % 2) + 1}" y="{12.5 * row + 1}" width="23" height="10.5" rx="2.5" '
        f'fill="{shades[int(3 * chance())]}"/>'
        for row, column in product(range(8), range(5))
    )
    return f'<rect width="100" height="100" fill="{palette["day-fixed"]}"/>{"".join(bricks)}'


def glow(colour: str, palette: Palette) -> str:
    """The walls of the mover's tile light up in their colour."""
    light = palette[f"day-{colour}-stage"]
    return f'<rect x="3" y="3" width="94" height="94" rx="9" fill="{light}" stroke="#fff" stroke-width="6"/>'


def corridor(open_sides: Iterable[str], palette: Palette, *, lit: bool) -> str:
    floor = "day-lit" if lit else "day-floor"
    ends = [f"{50 + 90 * across} {50 + 90 * down}" for across, down in map(_SIDES.__getitem__, open_sides)]
    way = "".join(f"M{one}L50 50 {other}" for one, other in combinations(ends, 2))
    strokes = ((palette["day-edge"], 55), (palette[f"{floor}-shade"], 48), (palette[floor], 41))
    paths = "".join(f'<path d="{way}" stroke="{paint}" stroke-width="{width}"/>' for paint, width in strokes)
    seam = '<rect width="100" height="100" stroke="#000" stroke-opacity=".2" stroke-width="2"/>'
    return f'<g fill="none" stroke-linejoin="round">{paths}{seam}</g>'


def cursor(palette: Palette, *, reachable: bool) -> str:
    brackets = "M5 28V5h23M72 5h23v23M95 72v23H72M28 95H5V72"
    shape = brackets if reachable else f"{brackets}M36 36l28 28M64 36 36 64"
    strokes = ((svg.INK, 12), (palette["day-path" if reachable else "red"], 7))
    paths = "".join(f'<path d="{shape}" stroke="{paint}" stroke-width="{width}"/>' for paint, width in strokes)
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{paths}</g>'


def no_entry(palette: Palette) -> str:
    cross = '<path d="m34 34 32 32m0-32-32 32" stroke="#fff" stroke-width="11" stroke-linecap="round"/>'
    return circle(50, 50, 42, palette["red"], "#fff", 8) + cross


def counter(colour: str, x: float, y: float, radius: float, palette: Palette) -> str:
    """A pawn: its animal on a round counter of its colour, with a white rim and a shadow."""
    rim = radius / 6
    shadow = circle(x + rim / 4, y + rim * 0.9, radius + rim / 4, svg.INK)
    disc = circle(x, y, radius, "#fff", svg.INK, rim / 3) + circle(x, y, radius - rim, palette[colour])
    return f'<g fill-opacity=".55">{shadow}</g>{disc}{svg.piece(colour, x, y, radius * 1.42)}'


def house(owner: str, x: float, y: float, size: float, palette: Palette) -> str:
    """In its owner's colour, with their animal at the window."""
    walls = '<path d="M16 46v46h68V46L50 16z" fill="#fff8e6"/>'
    roof = f'<path d="M50 5 4 45l9 10 37-31 37 31 9-10z" fill="{palette[owner]}"/>'
    window = circle(50, 63, 24, palette[owner]) + svg.piece(owner, 50, 63, 42)
    outline = f'stroke="{svg.INK}" stroke-width="4.5" stroke-linejoin="round"'
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return f'<g transform="{place}"><g {outline}>{walls}{roof}</g>{window}</g>'
