"""The player list: each player's name, the treasures that they have found, the cards left, and their last turn."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import Seat, View
from doolhof.text import words
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.lists import draw_last_turns, draw_treasure_names, treasure_names_height
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import card_back, pawn_on_counter, piece_sprite
from doolhof.tui.painting.targets import SeatTarget


class PlayerList(NamedTuple):
    view: View
    mover: int
    picture_size: int  # on the board; the list's pictures are no larger
    rematch_score: Mapping[Colour, int] | None = None
    flying_to: int | None = None  # the seat whose last find is still on its way, and so has an empty place


class _RowLayout(NamedTuple):
    """How each player's row is laid out."""

    size: int  # of a card's picture; 0 for emoji
    pitch: int  # columns from one card to the next
    gap: int = 0  # rows between players
    last_turn: bool = False  # whether the player's last turn has a line of its own
    cards: bool = True  # False in the smallest window, under a lesson's task

    @property
    def indent(self) -> int:
        return self.size + 3 if self.size else 2

    def cards_in_a_line(self, width: int) -> int:
        return max(1, (width - self.indent + self.pitch - (self.size + 1 if self.size else 2)) // self.pitch)

    def height(self, seat: Seat, width: int) -> int:
        stacked = self.size and not seat.player.open_cards
        places = len(seat.found) + (min(1, seat.left) if stacked else seat.left)
        lines = max(1, -(-places // self.cards_in_a_line(width))) if self.cards else 0
        return 1 + lines * max(1, self.size // 2) + self.last_turn

    def total_height(self, seats: Sequence[Seat], width: int) -> int:
        return sum(self.height(seat, width) + self.gap for seat in seats)

    def card_place(self, row: Rect, number: int) -> Rect:
        line, column = divmod(number, self.cards_in_a_line(row.width))
        height = max(1, self.size // 2)
        return Rect(row.x + self.indent + column * self.pitch, row.y + 1 + line * height, self.size or 2, height)


def _rows(players: PlayerList, area: Rect, look: Look) -> tuple[_RowLayout, list[Rect]]:
    """The roomiest layout that fits, and each player's row in it. In ASCII the treasures' names get room first."""
    view, width = players.view, area.width
    sizes = [size for size in (pixel_art.LARGE, pixel_art.SMALL) if size <= players.picture_size]
    options = [_RowLayout(size, size + 1, gap) for size in sizes for gap in (1, 0)]
    options += [_RowLayout(0, 2, gap, last_turn) for last_turn in (True, False) for gap in (1, 0)]
    heights = (
        (area.height - treasure_names_height(look, width, view.board) - 1, area.height)
        if look.ascii
        else (area.height,)
    )
    fitting = (each for height in heights for each in options if each.total_height(view.seats, width) <= height)
    layout = next(fitting, _RowLayout(0, 2, cards=False))
    rows, y = [], area.y + (1 if layout.total_height(view.seats, width) + 1 - layout.gap <= area.height else 0)
    for seat in view.seats:
        rows.append(Rect(area.x, y, width, layout.height(seat, width)))
        y = rows[-1].bottom + layout.gap
    return layout, rows


def last_find_place(players: PlayerList, seat: int, area: Rect, look: Look) -> Rect:
    layout, rows = _rows(players, area, look)
    return layout.card_place(rows[seat], max(0, len(players.view.seats[seat].found) - 1))


def draw_players(canvas: Canvas, players: PlayerList) -> None:
    view, look, width = players.view, canvas.look, canvas.area.width
    layout, rows = _rows(players, canvas.area, look)
    for number, (seat, row) in enumerate(zip(view.seats, rows, strict=True)):
        if row.bottom > canvas.area.bottom:
            return
        if look.has_shades:
            canvas.fill(row, "button" if number == players.mover else "box")
        canvas.fill(row._replace(width=1), seat.player.colour)
        free = _draw_name(canvas, row, players, number, layout)
        _draw_last_turn(canvas, Rect(2, row.bottom - 1, width - 2) if layout.last_turn else free, view, number)
        if layout.cards:
            found = [None if number == players.flying_to and card == seat.found[-1] else card for card in seat.found]
            _draw_cards(canvas, row, seat, found, layout)
        canvas.clickable(row, SeatTarget(number))
    below = Rect(0, rows[-1].bottom + 1, width, canvas.area.bottom - rows[-1].bottom - 1)
    if look.ascii and treasure_names_height(look, width, view.board) <= below.height:
        draw_treasure_names(canvas, below, view.board)
    elif not layout.last_turn and width < 50:
        draw_last_turns(canvas, below, view)


def _draw_name(canvas: Canvas, row: Rect, players: PlayerList, number: int, layout: _RowLayout) -> Rect:
    """The first line of a player's row. Returns the part of it that is still free."""
    look, seat, moving = canvas.look, players.view.seats[number], number == players.mover
    player, progress = seat.player, words.progress(players.view, number)
    if layout.size:
        canvas.paste(row.x, row.y, pawn_on_counter(player.colour, layout.size))
        x = row.x + layout.indent
    else:
        x = canvas.write(row.x + 2, row.y, symbols.pawn(look, player.colour), f"{player.colour}-text", bold=True) + 1
    skill = f" {words.bot_level(player)}" if player.bot else ""
    wins = f" ★{players.rematch_score[player.colour]}" if players.rematch_score else ""
    if x + min(8, look.measure(words.name(player))) + look.measure(skill + wins + progress) + 4 > row.right:
        progress = words.score(seat)
    progress_x = row.right - look.measure(progress) - 1
    name = look.shorten(words.name(player), progress_x - x - 3 - look.measure(skill + wins))
    x = canvas.write(x, row.y, name, f"{player.colour}-text", bold=True)
    x = canvas.write(x, row.y, skill, "dim")
    x = canvas.write(x, row.y, wins + (" ◄" if moving else ""), "accent", bold=True)
    canvas.write(progress_x, row.y, progress, "text" if moving else "dim")
    return Rect(x + 2, row.y, progress_x - x - 4)


def _draw_last_turn(canvas: Canvas, area: Rect, view: View, number: int) -> None:
    played = next((played for played in islice(reversed(view.history), len(view.seats)) if played.seat == number), None)
    if played and area.width >= 16:
        text = words.turn_summary(played)
        if canvas.look.measure(text) > area.width:  # how the turn ended matters most, and the board marks its arrow
            text = canvas.look.shorten(text.rpartition(", ")[2], area.width)
        canvas.write(area.x, area.y, text, "text" if played is view.history.last else "dim")


def _draw_cards(canvas: Canvas, row: Rect, seat: Seat, found: Sequence[Treasure | None], layout: _RowLayout) -> None:
    """Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down."""
    if found and not layout.size:
        canvas.write(row.x + 1, row.y + 1, "✓", "green-text", bold=True)
    for number, card in enumerate([*found, *(seat.cards if seat.player.open_cards else ())]):
        draw = _draw_picture if layout.size else _draw_symbol
        draw(canvas, layout.card_place(row, number), card, "found" if number < len(found) else "card")
    if seat.left and not seat.player.open_cards:
        _draw_face_down(canvas, row, layout, len(found), seat.left)


def _draw_picture(canvas: Canvas, place: Rect, card: Treasure | None, kind: str) -> None:
    canvas.fill(place._replace(width=place.width + 1), "card" if kind == "card" else "found-face")
    if card:
        canvas.paste(place.x, place.y, piece_sprite(card, place.width, f"{kind}-face"))
    if card and kind == "found":
        canvas.write(place.right - 1, place.bottom - 1, "✓", "on-found", "found", bold=True)


def _draw_symbol(canvas: Canvas, place: Rect, card: Treasure | None, kind: str) -> None:
    symbol = symbols.treasure(canvas.look, card) if card else "  "
    fg, bg = (f"on-{kind}", kind) if canvas.look.has_shades or kind == "card" else ("text", "page")
    canvas.write(place.x, place.y, symbol, fg, bg)


def _draw_face_down(canvas: Canvas, row: Rect, layout: _RowLayout, found: int, left: int) -> None:
    if not layout.size:
        for number in range(found, found + left):
            place = layout.card_place(row, number)
            canvas.write(place.x + (1 if found else 0), place.y, "▮", "card-text")
        return
    x, y, width, height = layout.card_place(row, found)
    back = card_back(width - 2, 2 * height)
    spacing = 3 if x + 3 * left + width <= row.right else 2
    for edge in range(x + 2, row.right - width + 3, spacing)[:left]:
        canvas.paste(edge, y, back)
