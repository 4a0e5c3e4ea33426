"""The card box: shut, or with a card that is face down, peeked at, lying open or on another screen."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import N_, _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.pieces import pieces_for

_SECRET_WIDTH, _SECRET_HEIGHT = 26, 5  # at most: a hand must cover it
_LOWEST_PICTURE, _STARRED_WIDTH = 3, 6  # rows; and the columns of a card that has a symbol instead


class CardBox(NamedTuple):
    """What the card's box shows. A secret card is in here only during a peek."""

    owner: Player
    cards: tuple[Treasure, ...] = ()
    home: bool = False
    cover: str = ""  # the words on its back
    secret: bool = False
    on_a_page: bool = False  # and so not on this screen
    shut: bool = False  # until its owner takes the keyboard
    for_everyone: bool = False  # whether these are the face-up cards of a chase


def draw_card(canvas: Canvas, card: CardBox | None, table: Sequence[Player]) -> None:
    """The first row has its label, and the last row is for a note. Without a `table`, the owner is not named."""
    if card is None:
        return
    look, area = canvas.look, canvas.area.shrink((1, 0, 1, 0))
    if card.for_everyone:
        canvas.write(area.x, 0, _("Face up"), "card-text", bold=True)
        _draw_face_up(canvas, area, card)
        return
    template = N_("{name}'s cards") if len(card.cards) > 1 else N_("{name}'s card")
    template = N_("Next: {name}") if card.shut else template
    name = look.name(card.owner, table, max(4, area.width - look.measure(_(template, name=""))))
    label = _(template, name=name) if table else _("To find")
    canvas.write(area.x, 0, label, f"{card.owner.colour}-text", bold=True)
    if card.shut:
        _draw_shut(canvas, area.crop_size((_SECRET_WIDTH, _SECRET_HEIGHT)), card.cover)
        return
    if card.secret:
        area = area.crop_size((_SECRET_WIDTH, _SECRET_HEIGHT))
        canvas.write(area.x, area.bottom, look.shorten(_("others look away"), area.width), "dim")
    if len(card.cards) > 1:
        _draw_open_cards(canvas, area, card.cards)
    else:
        _draw_one(canvas, area := _box_for_one(area), card)
    canvas.clickable(area, Command.PEEK)


def _box_for_one(area: Region) -> Region:
    return area.crop_size((_SECRET_WIDTH + 2 * max(0, area.height - _SECRET_HEIGHT), area.height))


def _draw_shut(canvas: Canvas, box: Region, text: str) -> None:
    canvas.fill(box, "button")
    canvas.write_in_the_middle(box, canvas.wrap(text, box.width - 2), "text")
    canvas.clickable(box, Command.CONFIRM)


def _draw_one(canvas: Canvas, box: Region, card: CardBox) -> None:
    """Its picture, and beside that its words. The picture shrinks if a word would not fit."""
    pieces, shows = pieces_for(canvas.look), card.owner.colour if card.home else next(iter(card.cards), None)
    text = _("going home") if isinstance(shows, Colour) else words.treasure(shows) if shows else card.cover
    if card.secret and card.cards and card.cover:
        text += f"\n{card.cover}"
    room = box.width - max(map(canvas.look.measure, text.split()), default=0) - 1
    rows = next((rows for rows in pieces.card_heights if rows <= box.height and pieces.card_width(rows) <= room), 1)
    picture, beside = box.split_vertical(pieces.card_width(rows) + 2 * (rows == 1))
    bg, fg = ("box", "text") if card.on_a_page and not shows else ("card", "on-card")
    canvas.fill(box, bg)
    if shows:
        pieces.card(canvas, picture, shows, "card")
    elif card.on_a_page:
        pieces.picture(canvas, picture, "phone")
    elif rows > 1:
        pieces.card_backs(canvas, picture, 1)
    else:
        beside = box
    canvas.write_in_the_middle(beside, canvas.wrap(text, beside.width - 1), fg)


def _draw_face_up(canvas: Canvas, area: Region, card: CardBox) -> None:
    """As large as they fit: as pictures, between stars, or else as symbols on one card."""
    pieces, cards = pieces_for(canvas.look), card.cards

    def across(rows: int) -> int:
        return (area.width + 1) // (pieces.card_width(rows) + 1)

    rows = next((rows for rows in pieces.card_heights if across(rows) * (area.height // rows) >= len(cards)), 1)
    if len(cards) == 1:
        _draw_one(canvas, _box_for_one(area), card)
    elif rows >= _LOWEST_PICTURE:
        for number, treasure in enumerate(cards):
            (line, column), width = divmod(number, across(rows)), pieces.card_width(rows)
            place = Region(area.x + column * (width + 1), area.y + line * rows, width, rows)
            pieces.card(canvas, place, treasure, "card")
    elif len(cards) * (_STARRED_WIDTH + 1) <= area.width + 1:
        _draw_open_cards(canvas, area, cards)
    else:
        _draw_symbols(canvas, area, cards)


def _draw_symbols(canvas: Canvas, area: Region, cards: tuple[Treasure, ...]) -> None:
    """With the widest gaps that there is room for. The last line may go in the row for a note."""

    def lines(pitch: int) -> int:
        return -(-len(cards) // (area.width // pitch))

    fitting = ((pitch, 2) for pitch in (5, 4, 3) if 2 * lines(pitch) - 1 <= area.height)
    pitch, step = next(fitting, (3, 1))
    across, height = -(-len(cards) // lines(pitch)), step * (lines(pitch) - 1) + 1
    canvas.fill(box := area._replace(height=max(area.height, height)), "card")
    x, y = centred(box, (across - 1) * pitch + 2, height).offset
    for number, card in enumerate(cards):
        line, column = divmod(number, across)
        pieces_for(canvas.look).card(canvas, Region(x + column * pitch, y + line * step, 2, 1), card, "card")


def _draw_open_cards(canvas: Canvas, area: Region, cards: tuple[Treasure, ...]) -> None:
    """Side by side, as large as they fit with gaps between them. If they are too many, only the list shows them."""
    pieces, most_columns = pieces_for(canvas.look), (area.width + 1) // len(cards) - 1
    fitting = (rows for rows in pieces.card_heights if rows <= area.height and pieces.card_width(rows) <= most_columns)
    rows = next(fitting, 1)
    if rows < _LOWEST_PICTURE and most_columns < _STARRED_WIDTH:
        canvas.fill(box := area.crop_size((_SECRET_WIDTH, _SECRET_HEIGHT)), "card")
        canvas.write_in_the_middle(box, canvas.wrap(_("any treasure with ★ stars ★"), box.width - 2), "on-card")
        return
    width = pieces.card_width(rows) if rows >= _LOWEST_PICTURE else _STARRED_WIDTH
    for number, card in enumerate(cards):
        place = Region(area.x + number * (width + 1), area.y, width, max(rows, _LOWEST_PICTURE))
        if rows >= _LOWEST_PICTURE:
            pieces.card(canvas, place, card, "card")
        else:  # between stars, as it is in the maze
            canvas.fill(place, "card")
            canvas.write_in_the_middle(place, ["★  ★"], "on-card")
            pieces.card(canvas, centred(place, 2, 1), card, "card")
