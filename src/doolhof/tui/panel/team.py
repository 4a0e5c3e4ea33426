"""What the players share in Together: the candles, the count of finds, and a line for each player's card."""

from textual.geometry import Region

from doolhof.engine.kinds import Together
from doolhof.engine.pieces import Player
from doolhof.engine.view import View
from doolhof.session.helping import Thanks, WayForNext, candle_smokes
from doolhof.text import together
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.candles import Candles, candles_height, draw_candles
from doolhof.tui.pieces.pictures import draw_player


def candles_of(view: View) -> Candles:
    assert isinstance(view.kind, Together)
    return Candles(view.kind.candles, view.kind.candles_at_start, candle_smokes(view))


def place_of_finds(view: View, area: Region, look: Look) -> Region:
    """The end of the line under the candles. If the area has no room for those and the players, they are left out."""
    room = area._replace(height=area.height - len(view.seats) - 1)
    return Region(area.right - 6, area.y + candles_height(candles_of(view).at_start, room, look), 6, 1)


def draw_team(
    canvas: Canvas, view: View, mover: int, help_: WayForNext | Thanks | None, tallest_card: int, away: frozenset[int]
) -> int:
    """Returns the row after it."""
    look, area, count = canvas.look, canvas.area, len(view.seats)
    y = place_of_finds(view, area, look).y
    if not area.contains(0, y):  # a long warning has taken the room
        return y
    draw_candles(canvas, area._replace(height=y), candles_of(view))
    end = canvas.write(0, y, together.candle_count(view.candles or 0), "accent", bold=True)
    found = _("{found} of {all} found", found=view.finds, all=view.cards_in_all)
    found = found if end + look.measure(found) < area.right else f"✓ {view.finds}/{view.cards_in_all}"
    canvas.write(area.right - look.measure(found), y, found, "dim")
    y += 2 if y + 1 + count < area.bottom else 1
    fitting = (rows for rows in pieces_for(look).card_heights if rows <= min(tallest_card, (area.bottom - y) // count))
    rows = next(fitting, 1)
    for number in range(min(count, area.bottom - y)):
        draw_row(canvas, row := Region(0, y + number * rows, area.width, rows), view, number, is_mover=number == mover)
        own_help = help_ if help_ and help_.player == view.players[number] else None
        _draw_member(canvas, row, view, number, own_help, is_away=number in away)
    return y + count * rows


def draw_row(canvas: Canvas, row: Region, view: View, number: int, *, is_mover: bool) -> None:
    """The background of a player's row in the list, with a stripe of their colour."""
    colour = view.players[number].colour
    if canvas.look.has_shades:
        canvas.fill(row, "button" if is_mover else "box")
    canvas.fill(row._replace(width=1), colour)
    if is_mover:
        canvas.write(row.x, centred(row, 1, 1).y, "►", f"on-{colour}", bold=True)
    canvas.clickable(row, SeatTarget(number))


def draw_small_player(canvas: Canvas, x: int, y: int, player: Player) -> int:
    """Their pawn in two cells, with a robot after it for the computer. Returns the next column."""
    names = [player.colour, "robot"] if player.bot else [player.colour]
    for number, name in enumerate(names):
        pieces_for(canvas.look).picture(canvas, Region(x + 2 * number, y, 2, 1), name, f"{player.colour}-text")
    return x + 2 * len(names)


def _draw_member(
    canvas: Canvas, row: Region, view: View, number: int, help_: WayForNext | Thanks | None, *, is_away: bool
) -> None:
    """Their pawn, name and card; and whether the push on the board opens their way, or a heart for their help."""
    look, pieces, player, y = canvas.look, pieces_for(canvas.look), view.players[number], centred(row, 1, 1).y
    if row.height > 1:
        draw_player(canvas, row._replace(x=2, width=2 * row.height), player)
    x = 3 + 2 * row.height if row.height > 1 else draw_small_player(canvas, 2, y, player) + 1
    card = row._replace(x=5 + 2 * row.height + min(12, row.width // 3) - 1, width=pieces.card_width(row.height))
    canvas.write(x, y, look.name(player, view.players, card.x - x - 1), f"{player.colour}-text", bold=True)
    for treasure in view.seats[number].open_hand:
        pieces.card(canvas, card, treasure, "card")
    if isinstance(help_, WayForNext) and help_.is_open:
        canvas.write(card.right + 1, y, f"✓ {_('way open')} ", "on-found", "found", bold=True)
    elif isinstance(help_, WayForNext):
        canvas.write(card.right + 1, y, f"✕ {_('no way')}", "alert")
    elif help_:
        pieces.picture(canvas, Region(card.right + 1, y, 2, 1), "heart", "alert")
    elif is_away:
        canvas.write(card.right + 1, y, _("away"), "accent")
