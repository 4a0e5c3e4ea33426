"""The drawings that images are made from: pawns, homes, cards, arrows and icons. Tiles are in `tile_drawing`."""

from functools import cache

from doolhof.art import shapes, svg
from doolhof.art.colours import Palette
from doolhof.art.shapes import circle, counter, house
from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.canvas.images import Drawing, Layer
from doolhof.tui.canvas.look import Look

_CARD_WIDTH = 80  # and 100 high
_FINGERTIP = 40, 4  # in the drawing of the hand


def colours(look: Look) -> Palette:
    """An image is in full colour, also in a terminal whose text has only 256."""
    return look.theme.by_depth["truecolour"]


@cache
def piece(name: str, size: int = 96) -> Drawing:
    """A treasure, an animal or an icon, by itself."""
    return (Layer(svg.piece(name, size=size)),)


@cache
def faded(name: str) -> Drawing:
    return (Layer(f'<g opacity=".2">{svg.piece(name, size=90)}</g>'),)


@cache
def pawn(colour: Colour, look: Look) -> Drawing:
    return (Layer(counter(colour, 49, 46, 43, colours(look))),)


@cache
def crowned(colour: Colour, look: Look, *, hopping: bool) -> Drawing:
    """It is half as high again as it is wide."""
    y = 88 if hopping else 100
    return (Layer(counter(colour, 50, y, 45, colours(look)) + svg.piece(Treasure.CROWN, 50, y - 56, 60), height=150),)


@cache
def badge(treasure: Treasure) -> Drawing:
    """A treasure on a disc, so that it shows on any background."""
    return (Layer(circle(50, 50, 47, "#fff8e6", "#ffd23f", 5) + svg.piece(treasure, size=74)),)


@cache
def prize(treasure: Treasure, kind: str, *, is_earned: bool) -> Drawing:
    """The `kind` is "medal" or "sticker"."""
    return (
        Layer(f'<g opacity="{1 if is_earned else 0.18}">{svg.piece(kind)}{svg.piece(treasure, y=45, size=58)}</g>'),
    )


@cache
def card(shows: Treasure | Colour | None, kind: str, look: Look) -> Drawing:
    """A treasure, or a colour's home. The `kind` is "card" for one to find, and "found" for one that has been."""
    front = _card_shape(0, colours(look)[f"{kind}-face"], colours(look)[kind])
    if isinstance(shows, Colour):
        front += house(shows, _CARD_WIDTH / 2, 50, 62, colours(look))
    elif shows:
        front += svg.piece(shows, _CARD_WIDTH / 2, 50, 66)
    if shows and kind == "found":
        front += svg.piece("tick", _CARD_WIDTH - 16, 84, 30)
    return (Layer(front, _CARD_WIDTH),)


@cache
def card_backs(number: int, width: float, look: Look) -> Drawing:
    """A fan of cards, face down, from the left of an area that is `width` times as wide as it is high."""
    step = min(16, max(0, 100 * width - _CARD_WIDTH) / max(1, number - 1))
    dark, light = colours(look)["card"], colours(look)["card-back"]
    backs = "".join(_card_shape(each * step, dark, light) for each in range(number))
    maze = '<path d="M33 74H18V26h44v48H46V40H32v20" fill="none" stroke-linejoin="round" stroke-linecap="round"/>'
    emblem = f'<g transform="translate({(number - 1) * step:g})" stroke="{light}" stroke-width="6">{maze}</g>'
    return (Layer(backs + emblem, max(_CARD_WIDTH, 100 * width)),)


def _card_shape(x: float, fill: str, border: str) -> str:
    place = f'x="{x + 4:g}" y="4" width="{_CARD_WIDTH - 8}" height="92" rx="10"'
    return f'<rect {place} fill="{fill}" stroke="{border}" stroke-width="4.5"/>'


@cache
def arrow(direction: tuple[int, int], fill: str, *, barred: bool) -> Drawing:
    """It is twice as wide as it is long."""
    across, down = direction
    cross = '<path d="m-15-15 30 30m0-30-30 30" stroke-width="11" stroke-linecap="round"/>'
    triangle = '<path d="M-33-16h66L0 17z" stroke-width="9" stroke-linejoin="round"/>'
    width, height = (50, 100) if across else (100, 50)
    turn = f"translate({width / 2} {height / 2}) rotate({-90 * across if across else 90 - 90 * down})"
    shape = f'<g transform="{turn}" fill="{fill}" stroke="{fill}">{cross if barred else triangle}</g>'
    return (Layer(shape, width, height),)


@cache
def hand(quarter_turns: int) -> Drawing:
    """With no turns it points up. Its fingertip is in the middle of that edge."""
    centred = svg.piece("hand", 50 + (50 - _FINGERTIP[0]) * 0.85, 43, 85)
    return (Layer(f'<g transform="rotate({90 * quarter_turns} 50 50)">{centred}</g>'),)


@cache
def no_entry(look: Look) -> Drawing:
    return (Layer(shapes.no_entry(colours(look))),)


@cache
def logo() -> Drawing:
    return (Layer(svg.outlined("logo"), 700, 120),)
