"""The list of players: in a race, each one's finds and the cards that they have left. Under it, the last turns.

Its layout follows from the deal alone, so that nothing changes its place during a game.
"""

from collections.abc import Mapping
from itertools import product, starmap
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour
from doolhof.engine.view import Seat, View
from doolhof.session.helping import Thanks, WayForNext
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.panel import team
from doolhof.tui.panel.lists import draw_last_turns, draw_treasure_names, treasure_names_height
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.pictures import draw_player

_FEWEST_PICTURES = 3  # in a line; otherwise the cards are symbols


class PlayerList(NamedTuple):
    view: View
    mover: int
    tallest_card: int  # in rows
    with_players: bool = True
    rematch_score: Mapping[Colour, int] | None = None
    flying_to: int | None = None  # the seat whose last find is still on its way, and so has an empty place
    help_: WayForNext | Thanks | None = None
    away: frozenset[int] = frozenset()


class _Layout(NamedTuple):
    rows: list[Region]  # one for each player
    card_rows: int  # 1 for symbols, and 0 if there is room for names only
    card_width: int
    indent: int  # columns before the first card

    @property
    def pitch(self) -> int:
        return self.card_width + (self.card_rows > 1)

    @property
    def in_a_line(self) -> int:
        return max(1, (self.rows[0].width - self.indent) // self.pitch)

    def card_place(self, seat: int, number: int) -> Region:
        row, (line, column) = self.rows[seat], divmod(number, self.in_a_line)
        return Region(row.x + self.indent + column * self.pitch, row.y + 1 + line, self.card_width, self.card_rows or 1)

    def finds_shown(self, seat: Seat) -> int:
        """Pictures keep to one line, so only the latest finds show. Two places stay for cards that are face down."""
        return (
            len(seat.found) if self.card_rows < 2 or seat.cards_are_open else min(len(seat.found), self.in_a_line - 2)
        )


def _lay_out(players: PlayerList, area: Region, look: Look) -> _Layout:
    """The roomiest that leaves room for the last turn, and in ASCII for the treasures' names if it can."""
    seats, pieces = players.view.seats, pieces_for(look)
    most_open = max(_FEWEST_PICTURES, *(seat.dealt * seat.cards_are_open for seat in seats))

    def layout(card_rows: int, gap: int) -> _Layout:
        made = _Layout([area], card_rows, pieces.card_width(card_rows or 1), 2 * card_rows + 3 if card_rows > 1 else 2)
        lines = [1 if card_rows > 1 else -(-seat.dealt // made.in_a_line) for seat in seats]
        heights = [1 + card_rows * each for each in lines]
        tops = [area.y + sum(heights[:seat]) + gap * seat for seat in range(len(seats))]
        return made._replace(rows=[area._replace(y=y, height=h) for y, h in zip(tops, heights, strict=True)])

    sizes = [(rows, gap) for rows in pieces.card_heights if rows <= players.tallest_card for gap in (1, 0)]
    names = treasure_names_height(look, area.width, players.view.board) + 1 if look.ascii else 0
    fitting = (
        each
        for below in (2 + names, 2, 0)
        for each in starmap(layout, sizes)
        if each.rows[-1].bottom + below <= area.bottom and (each.card_rows == 1 or each.in_a_line >= most_open)
    )
    return next(fitting, None) or layout(0, 0)


def last_find_place(players: PlayerList, seat: int, area: Region, look: Look) -> Region:
    if players.view.kind.is_team:
        return team.place_of_finds(players.view, area, look)
    layout = _lay_out(players, area, look)
    return layout.card_place(seat, max(0, layout.finds_shown(players.view.seats[seat]) - 1))


def draw_players(canvas: Canvas, players: PlayerList) -> None:
    view, look, (_x, _y, width, bottom) = players.view, canvas.look, canvas.area
    if view.kind.is_team:
        top = team.draw_team(canvas, view, players.mover, players.help_, players.tallest_card, players.away)
    elif players.with_players:
        top = _draw_racers(canvas, players)
    else:
        top = 0
    if look.ascii and (names := treasure_names_height(look, width, view.board)) < bottom - top:
        bottom -= names
        draw_treasure_names(canvas, Region(0, bottom, width, names), view.board)
    top += bottom - top > 2
    if players.with_players:
        draw_last_turns(canvas, Region(0, top, width, bottom - top), view, len(view.seats))


def _draw_racers(canvas: Canvas, players: PlayerList) -> int:
    """Returns the row after them."""
    layout = _lay_out(players, canvas.area, canvas.look)
    for number, row in enumerate(layout.rows):
        if canvas.area.contains_region(row):
            team.draw_row(canvas, row, players.view, number, is_mover=number == players.mover)
            _draw_name(canvas, players, number, layout)
            if layout.card_rows:
                _draw_cards(canvas, players, number, layout)
    return layout.rows[-1].bottom


def _draw_name(canvas: Canvas, players: PlayerList, number: int, layout: _Layout) -> None:
    """The pawn, and the first line of a player's row."""
    look, view, row, x = canvas.look, players.view, layout.rows[number], layout.indent
    seat, player = view.seats[number], view.players[number]
    if layout.card_rows > 1:
        draw_player(canvas, row._replace(x=1, width=x - 3 + row.height // 5), player)
    else:
        x = team.draw_small_player(canvas, x, row.y, player) + 1
    wins = f" ★{players.rematch_score[player.colour]}" if players.rematch_score else ""
    room = row.right - x - min(10, look.measure(words.name(player))) - look.measure(wins) - 2
    skills = [f" {each}" for each in ([_("away")] if number in players.away else _levels(seat))] or [""]
    options = list(product((wording(seat.kind).progress(view, number), wording(seat.kind).score(seat)), skills))
    progress, skill = next((each for each in options if look.measure("".join(each)) <= room), options[-1])
    progress_x = row.right - look.measure(progress) - 1
    name = look.name(player, view.players, progress_x - x - 1 - look.measure(skill + wins))
    x = canvas.write(x, row.y, name, f"{player.colour}-text", bold=True)
    x = canvas.write(x, row.y, skill, "accent" if number in players.away else "dim")
    canvas.write(x, row.y, wins, "accent", bold=True)
    canvas.write(progress_x, row.y, progress, "text" if number == players.mover else "dim")


def _levels(seat: Seat) -> list[str]:
    """Ways to give a computer player's level, the longest first."""
    if seat.player.strength is None:
        return [words.bot_level(seat)] if seat.player.bot else []
    number = words.out_of(words.match_level_of(seat.player.strength), words.MATCH_LEVELS)
    return [words.bot_level(seat), f"({number})"]


def _draw_cards(canvas: Canvas, players: PlayerList, number: int, layout: _Layout) -> None:
    """Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down."""
    pieces, seat, row = pieces_for(canvas.look), players.view.seats[number], layout.rows[number]
    found = seat.found[len(seat.found) - layout.finds_shown(seat) :]
    if found and layout.card_rows == 1:
        canvas.write(1, row.y + 1, "✓", "green-text", bold=True)
    for place, card in enumerate(found):
        has_landed = number != players.flying_to or card != found[-1]
        pieces.card(canvas, layout.card_place(number, place), card if has_landed else None, "found")
    for place, card in enumerate(seat.open_hand, len(found)):
        pieces.card(canvas, layout.card_place(number, place), card, "card")
    hidden = seat.hidden_cards
    if hidden and layout.card_rows > 1:
        first = layout.card_place(number, len(found))
        pieces.card_backs(canvas, first._replace(width=row.right - first.x - 1), hidden)
    elif hidden:
        for place in range(len(found), len(found) + hidden):
            x, y = layout.card_place(number, place).offset
            canvas.write(x + bool(found), y, "▮", "card-text")
