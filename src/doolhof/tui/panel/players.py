"""The player list, with each player's finds and the cards that they have left, and under it the last turns."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.board import Board
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import Seat, View
from doolhof.session.helping import Thanks, WayForNext
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.spelling import to_ascii
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.panel import cards
from doolhof.tui.panel.team import draw_team, team_height
from doolhof.tui.pieces import drawings, pixel_art
from doolhof.tui.pieces.sprites import card_back, draw_symbol, pawn_on_counter, piece_sprite


class PlayerList(NamedTuple):
    view: View
    mover: int
    picture_size: int  # the height that a card may have at most, in pixels of half a cell
    rematch_score: Mapping[Colour, int] | None = None
    flying_to: int | None = None  # the seat whose last find is still on its way, and so has an empty place
    help_: WayForNext | Thanks | None = None


class _RowLayout(NamedTuple):
    """How each player's row is laid out."""

    rows: int  # of a card; 1 for a symbol, and 0 in the smallest window, under a lesson's task
    pitch: int = 2  # columns from one card to the next
    indent: int = 2  # columns before the first card
    gap: int = 0  # rows between players

    @property
    def has_pictures(self) -> bool:
        return self.rows > 1

    def cards_in_a_line(self, width: int) -> int:
        return max(1, (width - self.indent) // self.pitch)

    def height(self, seat: Seat, width: int) -> int:
        stacked = self.has_pictures and not seat.cards_are_open
        places = len(seat.found) + (min(1, seat.left) if stacked else seat.left)
        return 1 + self.rows * max(1, -(-places // self.cards_in_a_line(width)))

    def total_height(self, seats: Sequence[Seat], width: int) -> int:
        return sum(self.height(seat, width) + self.gap for seat in seats)

    def card_place(self, row: Region, number: int) -> Region:
        line, column = divmod(number, self.cards_in_a_line(row.width))
        return Region(
            row.x + self.indent + column * self.pitch, row.y + 1 + line * self.rows, self.pitch, self.rows or 1
        )


def _row_layouts(picture_size: int, look: Look) -> list[_RowLayout]:
    """The roomiest first."""
    if look.images:
        heights = [rows for rows in (4, 3, 2) if rows == 2 or 2 * rows <= picture_size]
        pictures = [_RowLayout(rows, cards.card_columns(rows), 2 * rows + 3) for rows in heights]
    else:
        sizes = [size for size in (pixel_art.LARGE, pixel_art.SMALL) if size <= picture_size]
        pictures = [_RowLayout(size // 2, size + 1, size + 3) for size in sizes]
    return [layout._replace(gap=gap) for layout in (*pictures, _RowLayout(1)) for gap in (1, 0)]


def _rows(players: PlayerList, area: Region, look: Look) -> tuple[_RowLayout, list[Region]]:
    """The roomiest layout that leaves room for the last turn, and in ASCII for the treasures' names if it can."""
    view, width = players.view, area.width
    team = team_height(view, area, look)
    area = area._replace(y=area.y + team, height=area.height - team)
    last_turn = 1 if width >= 48 else 2
    names = treasure_names_height(look, width, view.board) + 1 if look.ascii else 0
    fitting = (
        layout
        for below in (last_turn + names, last_turn, 0)
        for layout in _row_layouts(players.picture_size, look)
        if layout.total_height(view.seats, width) + below <= area.height
    )
    layout = next(fitting, _RowLayout(0))
    if view.kind.shares_cards and 0 < area.height < len(view.seats):  # many candles in the smallest window
        across = -(-len(view.seats) // area.height)
        places = (divmod(seat, across) for seat in range(len(view.seats)))
        return layout, [Region(area.x + x * (width // across), area.y + y, width // across, 1) for y, x in places]
    rows, y = [], area.y + (1 if layout.total_height(view.seats, width) + last_turn + names < area.height else 0)
    for seat in view.seats:
        rows.append(Region(area.x, y, width, layout.height(seat, width)))
        y = rows[-1].bottom + layout.gap
    return layout, rows


def last_find_place(players: PlayerList, seat: int, area: Region, look: Look) -> Region:
    layout, rows = _rows(players, area, look)
    return layout.card_place(rows[seat], max(0, len(players.view.seats[seat].found) - 1))


def draw_players(canvas: Canvas, players: PlayerList) -> None:
    view, look, width = players.view, canvas.look, canvas.area.width
    layout, rows = _rows(players, canvas.area, look)
    if view.kind.shares_cards:
        draw_team(canvas, canvas.area._replace(height=team_height(view, canvas.area, look)), view, players.help_)
    for number, (seat, row) in enumerate(zip(view.seats, rows, strict=True)):
        if row.bottom > canvas.area.bottom:
            return
        if look.has_shades:
            canvas.fill(row, "button" if number == players.mover else "box")
        canvas.fill(row._replace(width=1), seat.player.colour)
        if view.kind.shares_cards and not layout.rows:
            _draw_name_and_card(canvas, row, seat)
        else:
            _draw_name(canvas, row, players, number, layout)
        if layout.rows:
            found = [None if number == players.flying_to and card == seat.found[-1] else card for card in seat.found]
            _draw_cards(canvas, row, seat, found, layout)
        canvas.clickable(row, SeatTarget(number))
    top, bottom = rows[-1].bottom + layout.gap, canvas.area.bottom
    if look.ascii and (names := treasure_names_height(look, width, view.board)) < bottom - top:
        bottom -= names
        draw_treasure_names(canvas, Region(0, bottom, width, names), view.board)
    draw_last_turns(canvas, Region(0, top, width, bottom - top), view, len(view.seats))


def _draw_name(canvas: Canvas, row: Region, players: PlayerList, number: int, layout: _RowLayout) -> None:
    """The pawn, and the first line of a player's row."""
    look, seat, moving = canvas.look, players.view.seats[number], number == players.mover
    player, progress = seat.player, wording(seat.kind).progress(players.view, number)
    x = row.x + layout.indent
    if not layout.has_pictures:
        x = draw_symbol(canvas, x, row.y, player.colour, f"{player.colour}-text") + 1
    elif look.images:
        draw_image(canvas, Region(2, row.y, x - 3, layout.rows + 1), drawings.pawn(player.colour, look))
    else:
        canvas.paste(row.x, row.y, pawn_on_counter(player.colour, 2 * layout.rows))
    skill = f" {words.bot_level(seat)}" if player.bot else ""
    wins = f" ★{players.rematch_score[player.colour]}" if players.rematch_score else ""
    if x + min(8, look.measure(words.name(player))) + look.measure(skill + wins + progress) + 4 > row.right:
        progress = wording(seat.kind).score(seat)
    progress_x = row.right - look.measure(progress) - 1
    name = look.shorten(words.name(player), progress_x - x - 3 - look.measure(skill + wins))
    x = canvas.write(x, row.y, name, f"{player.colour}-text", bold=True)
    x = canvas.write(x, row.y, skill, "dim")
    x = canvas.write(x, row.y, wins + (" ◄" if moving else ""), "accent", bold=True)
    canvas.write(progress_x, row.y, progress, "text" if moving else "dim")


def _draw_name_and_card(canvas: Canvas, row: Region, seat: Seat) -> None:
    """A player of a Together game, in one line."""
    colour = seat.player.colour
    x = draw_symbol(canvas, row.x + 1, row.y, colour, f"{colour}-text") + 1
    if seat.face_up:
        _draw_symbol(canvas, Region(x, row.y, 2, 1), seat.face_up[0], "card")
    score = f" ✓{len(seat.found)} " if seat.found else ""
    if (room := row.right - x - 3 - len(score)) > 3:
        canvas.write(x + 3, row.y, canvas.look.shorten(words.name(seat.player), room), f"{colour}-text", bold=True)
        canvas.write(row.right - max(1, len(score)), row.y, score or " ", "green-text")


def _draw_cards(canvas: Canvas, row: Region, seat: Seat, found: Sequence[Treasure | None], layout: _RowLayout) -> None:
    """Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down."""
    if found and not layout.has_pictures:
        canvas.write(row.x + 1, row.y + 1, "✓", "green-text", bold=True)
    for number, card in enumerate([*found, *seat.face_up]):
        draw = _draw_picture if layout.has_pictures else _draw_symbol
        draw(canvas, layout.card_place(row, number), card, "found" if number < len(found) else "card")
    if seat.left and not seat.cards_are_open:
        _draw_face_down(canvas, row, layout, len(found), seat.left)


def _draw_picture(canvas: Canvas, place: Region, card: Treasure | None, kind: str) -> None:
    if canvas.look.images:
        draw_image(canvas, place, drawings.card(card, kind, canvas.look))
        return
    canvas.fill(place, "card" if kind == "card" else "found-face")
    if card:
        canvas.paste(place.x, place.y, piece_sprite(card, 2 * place.height, f"{kind}-face"))
    if card and kind == "found":
        canvas.write(place.right - 2, place.bottom - 1, "✓", "on-found", "found", bold=True)


def _draw_symbol(canvas: Canvas, place: Region, card: Treasure | None, kind: str) -> None:
    if canvas.look.has_shades:
        fg, bg = "on-white", f"{kind}-face"
    else:
        fg, bg = ("on-card", "card") if kind == "card" else ("text", "page")
    canvas.fill(place, bg)
    if card:
        draw_symbol(canvas, place.x, place.y, card, fg, bg)


def _draw_face_down(canvas: Canvas, row: Region, layout: _RowLayout, found: int, left: int) -> None:
    if not layout.has_pictures:
        for number in range(found, found + left):
            place = layout.card_place(row, number)
            canvas.write(place.x + (1 if found else 0), place.y, "▮", "card-text")
        return
    x, y, width, height = layout.card_place(row, found)
    if canvas.look.images:
        columns = min(row.right - x - 1, width + (left - 1) * height // 3 + 1)
        draw_image(
            canvas,
            Region(x, y, max(width, columns), height),
            drawings.card_backs(left, columns / 2 / height, canvas.look),
        )
        return
    width -= 1
    back = card_back(width - 2, 2 * height)
    spacing = 3 if x + 3 * left + width <= row.right else 2
    for edge in range(x + 2, row.right - width + 3, spacing)[:left]:
        canvas.paste(edge, y, back)


def draw_last_turns(canvas: Canvas, area: Region, view: View, most: int) -> None:
    """Newest first, as far as they fit whole."""
    y, width = area.y, area.width - 3
    for age, played in enumerate(islice(reversed(view.history), most)):
        colour, summary = view.seats[played.seat].player.colour, words.turn_summary(played)
        if not age and len(canvas.wrap(summary, width)) > area.height:
            summary = summary.rpartition(", ")[2]  # how the turn ended matters most, and the board marks its arrow
        if y + len(canvas.wrap(summary, width)) > area.bottom:
            return
        draw_symbol(canvas, area.x, y, colour, f"{colour}-text")
        y = canvas.paragraph(Region(area.x + 3, y, width, area.bottom - y), summary, "dim" if age else "text")


def treasure_names_height(look: Look, width: int, board: Board) -> int:
    return -(-len(board.treasures) // (width // _column_width(look)))


def draw_treasure_names(canvas: Canvas, area: Region, board: Board) -> None:
    """Each treasure's sign and name, down the columns in the order of the alphabet."""
    rows, pitch = treasure_names_height(canvas.look, area.width, board), _column_width(canvas.look)
    for number, treasure in enumerate(sorted(board.treasures, key=lambda each: to_ascii(words.treasure(each)))):
        x, y = area.x + number // rows * pitch, area.y + number % rows
        x = draw_symbol(canvas, x, y, treasure, "accent")
        canvas.write(x + 1, y, words.treasure(treasure))


def _column_width(look: Look) -> int:
    return 4 + max(look.measure(words.treasure(treasure)) for treasure in Treasure)
