"""The card box: a card that is face down, peeked at, lying open, or on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import N_, _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import pieces_for

_SECRET_WIDTH, _SECRET_HEIGHT = 26, 5  # at most: a hand must cover it


class CardBox(NamedTuple):
    """What the card's box shows. A secret card is in here only during a peek."""

    owner: Player
    cards: tuple[Treasure, ...] = ()
    home: bool = False
    cover: str = ""  # the words on its back
    secret: bool = False
    on_phone: bool = False  # on its owner's phone


def draw_card(canvas: Canvas, card: CardBox | None, table: Sequence[Player]) -> None:
    """The first row has its label, and the last row is for a note. Without a `table`, the owner is not named."""
    if card is None:
        return
    look, area = canvas.look, canvas.area.shrink((1, 0, 1, 0))
    template = N_("{name}'s cards") if len(card.cards) > 1 else N_("{name}'s card")
    name = look.name(card.owner, table, max(4, area.width - look.measure(_(template, name=""))))
    label = _(template, name=name) if table else _("To find")
    canvas.write(area.x, 0, label, f"{card.owner.colour}-text", bold=True)
    if card.secret:
        area = area.crop_size((_SECRET_WIDTH, _SECRET_HEIGHT))
        canvas.write(area.x, area.bottom, look.shorten(_("others look away"), area.width), "dim")
    if len(card.cards) > 1:
        _draw_open_cards(canvas, area, card.cards)
    else:
        area = area.crop_size((_SECRET_WIDTH + 2 * max(0, area.height - _SECRET_HEIGHT), area.height))
        _draw_one(canvas, area, card)
    canvas.clickable(area, Command.PEEK)


def _draw_one(canvas: Canvas, box: Region, card: CardBox) -> None:
    """Its picture, and beside that its words. The picture shrinks if a word would not fit."""
    pieces, shows = pieces_for(canvas.look), card.owner.colour if card.home else next(iter(card.cards), None)
    text = _("going home") if isinstance(shows, Colour) else words.treasure(shows) if shows else card.cover
    room = box.width - max(map(canvas.look.measure, text.split()), default=0) - 1
    rows = next((rows for rows in pieces.card_heights if rows <= box.height and pieces.card_width(rows) <= room), 1)
    picture, beside = box.split_vertical(pieces.card_width(rows) + 2 * (rows == 1))
    bg, fg = ("box", "text") if card.on_phone and not shows else ("card", "on-card")
    canvas.fill(box, bg)
    if shows:
        pieces.card(canvas, picture, shows, "card")
    elif card.on_phone:
        pieces.picture(canvas, picture, "phone")
    elif rows > 1:
        pieces.card_backs(canvas, picture, 1)
    else:
        beside = box
    canvas.write_in_the_middle(beside, canvas.wrap(text, beside.width - 1), fg)


def _draw_open_cards(canvas: Canvas, area: Region, cards: tuple[Treasure, ...]) -> None:
    """As large as they all fit, with a gap between them if that fits too."""
    pieces = pieces_for(canvas.look)
    sizes = [(pieces.card_width(rows), rows) for rows in pieces.card_heights if rows > 1] + [(6, 3), (4, 1), (2, 1)]
    options = [(width + gap, width, rows) for width, rows in sizes for gap in ((1, 0) if width != 6 else (1,))]

    def in_a_line(pitch: int, width: int) -> int:
        return (area.width + pitch - width) // pitch

    fitting = (each for each in options if in_a_line(*each[:2]) * (area.height // each[2]) >= len(cards))
    pitch, width, rows = next(fitting, options[-1])
    for number, card in enumerate(cards):
        line, column = divmod(number, in_a_line(pitch, width))
        pieces.card(canvas, Region(area.x + column * pitch, area.y + line * rows, width, rows), card, "card")
