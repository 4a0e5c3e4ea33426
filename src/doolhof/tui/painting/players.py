"""Each player's place at the table: who they are, what they have found, and what is left of their stack."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import Seat, View
from doolhof.text import words
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.pieces import card_back, draw_pawn, framed, plate

WIDE = 50  # columns from which each player's last turn stands beside their name


class SeatTarget(NamedTuple):
    """What a click on a player's name means."""

    seat: int


class Shelf(NamedTuple):
    """How the players' cards are laid out."""

    size: int  # of a picture; 0 for signs
    indent: int
    pitch: int  # columns from one card to the next
    gap: int = 0  # rows between players

    def each(self, width: int) -> int:
        return max(1, (width - self.indent + self.pitch - (self.size + 1 if self.size else 2)) // self.pitch)

    def rows(self, seat: Seat, width: int) -> int:
        """With the name's."""
        stacked = self.size and not seat.player.open_cards
        places = len(seat.found) + (min(1, seat.left) if stacked else seat.left)
        lines = max(1, -(-places // self.each(width)))
        return 1 + lines * max(1, self.size // 2)

    def height(self, seats: Sequence[Seat], width: int) -> int:
        return sum(self.rows(seat, width) + self.gap for seat in seats) - self.gap

    def place(self, area: Rect, number: int) -> Rect:
        line, column = divmod(number, self.each(area.width))
        height = max(1, self.size // 2)
        return Rect(area.x + self.indent + column * self.pitch, area.y + 1 + line * height, self.size or 2, height)


def shelf_for(seats: Sequence[Seat], width: int, height: int, size: int) -> Shelf:
    """The grandest that fits."""
    sides = [side for side in (pixel_art.LARGE, pixel_art.SMALL) if side <= size]
    drawn = [Shelf(side, indent, side + 1, gap) for side in sides for indent in (side + 4, 1) for gap in (1, 0)]
    drawn += [Shelf(side, 1, side) for side in sides[-1:]]
    roomy = [Shelf(0, 5, 3, 1)] if all(Shelf(0, 5, 3).rows(seat, width) == 2 for seat in seats) else []
    options = [*drawn, *roomy, *(shelf._replace(gap=0) for shelf in roomy), Shelf(0, 5, 2, 1), Shelf(0, 5, 2)]
    return next((shelf for shelf in options if shelf.height(seats, width) <= height), options[-1])


def draw_players(
    canvas: Canvas,
    area: Rect,
    view: View,
    shelf: Shelf,
    mover: int,
    awaiting: int | None,
    evening: Mapping[Colour, int] | None,
) -> tuple[Rect, ...]:
    """A seat that is `awaiting` its last find has an empty place for it. Returns where each one's last find lies."""
    y, places = area.y, []
    for number, seat in enumerate(view.seats):
        row = Rect(area.x, y, area.width, shelf.rows(seat, area.width))
        places.append(shelf.place(row, max(0, len(seat.found) - 1)))
        if row.bottom > area.bottom:  # under a lesson's task, in the smallest window
            continue
        if number == mover or shelf.size:
            canvas.fill(
                row if canvas.look.smooth else row._replace(height=1),
                "button" if number == mover and shelf.size else "box",
            )
        _draw_name(
            canvas,
            row,
            view,
            number,
            shelf,
            f"★{evening[seat.player.colour]}" if evening else "",
            moving=number == mover,
        )
        found = [None if number == awaiting and card == seat.found[-1] else card for card in seat.found]
        _draw_cards(canvas, row, seat, found, shelf)
        canvas.clickable(row, SeatTarget(number))
        y = row.bottom + shelf.gap
    return tuple(places)


def _draw_name(canvas: Canvas, row: Rect, view: View, number: int, shelf: Shelf, wins: str, *, moving: bool) -> None:
    player, progress = view.seats[number].player, words.progress(view, number)
    if shelf.indent > shelf.size > 0:
        canvas.paste(row.x, row.y, framed(player.colour, shelf.size))
        x = row.x + shelf.indent
    else:
        x = draw_pawn(canvas, row.x, row.y, player.colour) + 1
    notes = "".join(f" {note}" for note in (words.skill(player), wins) if note)
    if x + min(8, canvas.measure(words.name(player))) + canvas.measure(notes + progress) + 4 > row.right:
        progress = words.score(view.seats[number])
    progress_x = row.right - canvas.measure(progress) - 1
    name = canvas.shorten(words.name(player), progress_x - x - 3 - canvas.measure(notes))
    x = canvas.write(x, row.y, name, f"{player.colour}-text", bold=True)
    if player.bot:
        x = canvas.write(x, row.y, f" {words.skill(player)}", "dim")
    if wins:
        x = canvas.write(x, row.y, f" {wins}", "accent", bold=True)
    if moving:
        x = canvas.write(x, row.y, " ◄", "accent")
    played = next((played for played in islice(reversed(view.history), len(view.seats)) if played.seat == number), None)
    if played and row.width >= WIDE and (room := progress_x - x - 4) >= 16:
        canvas.write(
            x + 2,
            row.y,
            canvas.shorten(words.turn_summary(played), room),
            "text" if played is view.history.last else "dim",
        )
    canvas.write(progress_x, row.y, progress, "text" if moving else "dim")


def _draw_cards(canvas: Canvas, row: Rect, seat: Seat, found: Sequence[Treasure | None], shelf: Shelf) -> None:
    """Found treasures lie on green, with a tick. Those still to find are purple cards, face up or in a stack."""
    if found and not shelf.size:
        canvas.write(row.x + shelf.indent - 2, row.y + 1, "✓", "green-text", bold=True)
    for number, card in enumerate([*found, *(seat.cards if seat.player.open_cards else ())]):
        draw = _draw_picture if shelf.size else _draw_sign
        draw(canvas, shelf.place(row, number), card, "found" if number < len(found) else "card")
    if seat.left and not seat.player.open_cards:
        _draw_stack(canvas, row, shelf, len(found), seat.left)


def _draw_picture(canvas: Canvas, place: Rect, card: Treasure | None, suit: str) -> None:
    canvas.fill(place._replace(width=place.width + 1), "card" if suit == "card" else "found-face")
    if card:
        canvas.paste(place.x, place.y, plate(card, place.width, f"{suit}-face"))
    if card and suit == "found":
        canvas.write(place.right - 1, place.bottom - 1, "✓", "on-found", "found", bold=True)


def _draw_sign(canvas: Canvas, place: Rect, card: Treasure | None, suit: str) -> None:
    sign = symbols.treasure(canvas.look, card) if card else "  "
    ink, paper = (f"on-{suit}", suit) if canvas.look.smooth or suit == "card" else ("text", "page")
    canvas.write(place.x, place.y, sign, ink, paper)


def _draw_stack(canvas: Canvas, row: Rect, shelf: Shelf, found: int, left: int) -> None:
    if not shelf.size:
        for number in range(found, found + left):
            sign = ("··", "card-back", "card") if shelf.pitch > 2 and canvas.look.smooth else ("▮", "card-text", "")
            canvas.write(*shelf.place(row, number)[:2], *sign)
        return
    x, y, width, height = shelf.place(row, found)
    back = card_back(width - 2, 2 * height)
    step = 3 if x + 3 * left + width <= row.right else 2
    for edge in range(x + 2, row.right - width + 3, step)[:left]:
        canvas.paste(edge, y, back)
