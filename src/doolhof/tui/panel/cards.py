"""The card box: a card that is face down, peeked at, lying open, on a phone, or just found."""

from math import ceil, prod
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Player, Treasure
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import Drawing, draw_image
from doolhof.tui.canvas.pixels import Pixels, blank, draw_pixels, put_pixels, sprite_of
from doolhof.tui.pieces import drawings, pixel_art, symbols

_NAME = 13  # columns for the longest name of a treasure
_EMOJI_CARD_WIDTH = 20
_SECRET_WIDTH, _SECRET_HEIGHT = 26, 5  # at most: a hand must cover it


class CardBox(NamedTuple):
    """What the card's box shows. A secret card is in here only during a peek."""

    owner: Player
    cards: tuple[Treasure, ...] = ()
    home: bool = False
    cover: str = ""  # the words on its back
    secret: bool = False
    on_phone: bool = False  # on its owner's phone


def draw_card(canvas: Canvas, card: CardBox | None, size: int) -> None:
    """The first row has its label, and the last row is for a note. `size` is of its picture, or 0 for an emoji."""
    if card is None:
        return
    area = canvas.area.grow((-1, 0, -1, 0))
    label = _("{name}'s cards") if len(card.cards) > 1 else _("{name}'s card")
    label = canvas.look.with_name(label, words.name(card.owner), area.width)
    canvas.write(area.x, area.y - 1, label, f"{card.owner.colour}-text", bold=True, room=area.width)
    if card.secret:
        size, area = min(size, pixel_art.SMALL), area._replace(height=min(area.height, _SECRET_HEIGHT))
        canvas.write(area.x, area.bottom, canvas.look.shorten(_("others look away"), area.width), "dim")
    canvas.clickable(
        _draw_as_image(canvas, area, card) if canvas.look.images else _draw(canvas, area, card, size), Command.PEEK
    )


def _draw_as_image(canvas: Canvas, area: Region, card: CardBox) -> Region:
    look = canvas.look
    if len(card.cards) > 1:
        draw_open_cards(canvas, area._replace(width=area.width - 1), card.cards)
        return area
    if card.home:
        drawing, text = drawings.card(card.owner.colour, "card", look), _("going home")
    elif card.cards:
        drawing, text = drawings.card(card.cards[0], "card", look), words.treasure(card.cards[0])
    elif card.on_phone:
        drawing, text = drawings.piece("phone"), _("on {name}'s phone", name=look.shorten(words.name(card.owner), 8))
    else:
        drawing, text = drawings.card_backs(1, 0, look), card.cover
    box = area._replace(width=min(area.width, _SECRET_WIDTH + 2 * (area.height - _SECRET_HEIGHT)))
    draw_one_card(canvas, box, drawing, text)
    return box


def _draw(canvas: Canvas, area: Region, card: CardBox, size: int) -> Region:
    """In cells. Returns what can be clicked."""
    if len(card.cards) > 1 and size:
        return _draw_open_cards(canvas, area, card.cards, size)
    if len(card.cards) > 1:
        return _draw_open_cards_as_symbols(canvas, area, card.cards)
    width = _EMOJI_CARD_WIDTH if not size else _SECRET_WIDTH if size == pixel_art.SMALL else size + 8
    box = area._replace(width=min(area.width - 1, width))
    if card.home:
        picture = pixel_art.home(card.owner.colour, size) if size else symbols.home(canvas.look)
        _draw_face(canvas, box, picture, _("going home"), "card")
    elif card.cards:
        draw_treasure(canvas, box, card.cards[0], size, "card")
    elif card.on_phone:
        place = Region(area.x, area.y, min(area.width, _SECRET_WIDTH), min(area.height, _SECRET_HEIGHT))
        _draw_on_phone(canvas, place, card.owner, size)
    else:
        _draw_back(canvas, box, card.cover)
    return box


def draw_treasure(canvas: Canvas, box: Region, treasure: Treasure, size: int, kind: str) -> None:
    """The `kind` is "card" for one to find, and "found" for one that has been."""
    if canvas.look.images:
        draw_image(canvas, box, drawings.card(treasure, kind, canvas.look))
        return
    picture = pixel_art.of(treasure, size) if size else symbols.treasure(canvas.look, treasure)
    _draw_face(canvas, box, picture, words.treasure(treasure) if box.width >= _NAME else "", kind)


def _draw_face(canvas: Canvas, box: Region, picture: Pixels | str, name: str, kind: str) -> None:
    if isinstance(picture, str):
        fg = _draw_blank(canvas, box, kind)
        _write_lines(canvas, box, [picture, *canvas.wrap(name, box.width)] if name else [picture], fg)
        return
    size, width, height = len(picture), box.width, 2 * box.height
    pixels = blank(width, height, kind)
    upright = height >= size + 3
    beside = not upright and width >= size + _NAME + 4
    window = Region(1, 1, size + 2 if beside else width - 2, height - (3 if upright else 2))
    put_pixels(pixels, window.x, window.y, blank(window.width, window.height, f"{kind}-face"))
    put_pixels(pixels, *centred(window, size, size)[:2], picture)
    canvas.paste(box.x, box.y, sprite_of(pixels))
    if beside:
        line = Region(box.x + window.right, box.y + box.height // 2, width - window.right, 1)
    else:
        line = Region(box.x, box.bottom - (1 if upright else 0), width, 1)
        canvas.fill(line, kind)
    canvas.centre(line, name, f"on-{kind}", bold=True)


def _write_lines(canvas: Canvas, box: Region, lines: list[str], fg: str) -> None:
    for y, line in enumerate(lines, centred(box, box.width, len(lines)).y):
        canvas.centre(box._replace(y=y), line, fg, bold=True)


def _draw_blank(canvas: Canvas, box: Region, kind: str) -> str:
    """An empty card. Returns the colour to write on it with."""
    if not canvas.look.half_blocks:
        canvas.frame(box, f"on-{kind}", kind)
        return f"on-{kind}"
    put_pixels(
        pixels := blank(box.width, 2 * box.height, kind), 1, 1, blank(box.width - 2, 2 * box.height - 2, f"{kind}-face")
    )
    canvas.paste(box.x, box.y, sprite_of(pixels))
    return "on-white"


def _draw_back(canvas: Canvas, box: Region, cover: str) -> None:
    if canvas.look.has_shades:
        canvas.fill(box, "card")
    else:
        canvas.frame(box, "card-text", "page")
    lines = canvas.wrap(cover, box.width - 2)
    if cover and len(lines) == 1 and box.height % 2 == 0:  # one line cannot stand in the middle
        lines.insert(0, "✦ ✦ ✦")
    _write_lines(canvas, box, lines, "on-card" if canvas.look.has_shades else "text")


def _draw_on_phone(canvas: Canvas, box: Region, owner: Player, size: int) -> None:
    """An empty place, with a phone where the card would lie."""
    canvas.fill(box, "box")
    if size and box.width >= 20:
        draw_pixels(
            canvas, box.x + 1, 2 * box.y + box.height - pixel_art.SMALL // 2, pixel_art.icon("phone", pixel_art.SMALL)
        )
        indent = pixel_art.SMALL + 2
    else:
        indent = canvas.write(box.x + 1, centred(box, 1, 1).y, symbols.icon(canvas.look, "phone")) + 1 - box.x
    room = box.width - indent - 1
    name = canvas.look.shorten(words.name(owner), room - 3)
    lines = canvas.wrap(_("on {name}'s phone", name=name), room)
    canvas.paragraph(Region(box.x + indent, centred(box, 1, len(lines)).y, room, box.height), "\n".join(lines))


def _draw_open_cards(canvas: Canvas, area: Region, cards: tuple[Treasure, ...], size: int) -> Region:
    """Open cards, as large as they all fit, or else the first of them. Returns what they take."""

    def room(side: int) -> tuple[int, int]:
        return (area.width - 1) // (side + 1), 2 * area.height // (side + 1)

    sides = [side for side in (pixel_art.HUGE, pixel_art.LARGE, pixel_art.SMALL) if side <= size]
    side = next((side for side in sides if prod(room(side)) >= len(cards)), pixel_art.SMALL)
    shown = cards[: prod(room(side))]
    each = min(len(shown), room(side)[0])
    height = min(area.height, (-(-len(shown) // each) * (side + 1) + 2) // 2)
    pixels = blank(each * (side + 1) + 1, 2 * height, "card")
    for number, card in enumerate(shown):
        x, y = 1 + number % each * (side + 1), 1 + number // each * (side + 1)
        put_pixels(pixels, x, y, blank(side, side, "card-face"))
        put_pixels(pixels, x, y, pixel_art.of(card, side))
    box = area._replace(width=len(pixels[0]), height=height)
    canvas.paste(box.x, box.y, sprite_of(pixels))
    if more := len(cards) - len(shown):
        canvas.write(box.right - len(f" +{more} "), box.bottom - 1, f" +{more} ", "on-card", "card", bold=True)
    return box


def _draw_open_cards_as_symbols(canvas: Canvas, area: Region, cards: tuple[Treasure, ...]) -> Region:
    box = area._replace(width=min(area.width - 1, _SECRET_WIDTH), height=min(area.height, _SECRET_HEIGHT))
    gap = " " if len(cards) <= box.height * ((box.width - 1) // 3) else ""
    rows = -(-len(cards) // ((box.width - 2 + len(gap)) // (2 + len(gap))))
    each = -(-len(cards) // rows)
    canvas.fill(box, "card-face" if canvas.look.has_shades else "card")
    fg = _draw_blank(canvas, box, "card") if rows <= box.height - 2 else "on-card"
    for row in range(rows):
        line = gap.join(symbols.treasure(canvas.look, card) for card in cards[row * each : (row + 1) * each])
        canvas.centre(Region(box.x, centred(box, 1, rows).y + row, box.width, 1), line, fg, bold=True)
    return box


def card_columns(rows: int) -> int:
    return ceil(1.6 * rows)


def draw_one_card(canvas: Canvas, area: Region, card: Drawing, text: str) -> None:
    """The card shrinks if a word would not fit beside it."""
    longest = max(map(canvas.look.measure, text.split()), default=0)
    rows = next((rows for rows in range(area.height, 1, -1) if card_columns(rows) + 1 + longest <= area.width), 1)
    draw_image(canvas, Region(area.x, area.y, card_columns(rows), rows), card)
    x = area.x + card_columns(rows) + 1
    lines = canvas.wrap(text, area.right - x)
    canvas.paragraph(Region(x, area.y + max(0, rows - len(lines)) // 2, area.right - x, area.height), text, bold=True)


def draw_open_cards(canvas: Canvas, area: Region, cards: tuple[Treasure, ...]) -> None:
    """As large as they all fit."""
    fitting = (r for r in range(area.height, 1, -1) if area.width // card_columns(r) * (area.height // r) >= len(cards))
    rows = next(fitting, 1)
    for number, card in enumerate(cards):
        line, column = divmod(number, area.width // card_columns(rows))
        place = Region(area.x + column * card_columns(rows), area.y + line * rows, card_columns(rows), rows)
        draw_image(canvas, place, drawings.card(card, "card", canvas.look) if rows > 1 else drawings.badge(card))
