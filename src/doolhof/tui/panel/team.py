"""What the players share in Together: the candles and the finds, and a line about who helps whom."""

from textual.geometry import Region

from doolhof.engine.kinds import Together
from doolhof.engine.view import View
from doolhof.session.helping import Thanks, WayForNext, candle_smokes
from doolhof.text import together, words
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces import drawings
from doolhof.tui.pieces.candles import Candles, candles_height, draw_candles
from doolhof.tui.pieces.sprites import draw_pawn, draw_symbol

_LINES_OF_TEXT = 2  # the one about help, and the counts


def candles_of(view: View) -> Candles:
    assert isinstance(view.kind, Together)
    return Candles(view.kind.candles, view.kind.candles_at_start, candle_smokes(view))


def team_height(view: View, area: Region, look: Look) -> int:
    """The rows that it takes of this area; none in a race. It leaves two for each player if it can."""
    if not isinstance(view.kind, Together):
        return 0
    room = area.height - _LINES_OF_TEXT
    heights = (
        candles_height(view.kind.candles_at_start, area._replace(height=room - kept), look)
        for kept in (2 * len(view.seats), len(view.seats), 1)
    )
    # The first that gives the candles two rows or more, if any does.
    return _LINES_OF_TEXT + max(heights, key=lambda height: min(height, 2))


def draw_team(canvas: Canvas, area: Region, view: View, help_: WayForNext | Thanks | None) -> None:
    if area.height > canvas.area.height:  # a long warning has taken the room
        return
    if help_:
        _draw_help(canvas, area._replace(height=1), help_)
    draw_candles(canvas, Region(area.x, area.y + 1, area.width, area.height - _LINES_OF_TEXT), candles_of(view))
    y = area.bottom - 1
    end = canvas.write(area.x, y, together.candle_count(view.candles or 0), "accent", bold=True)
    score = f" {view.finds}/{view.cards_in_all}"
    x = area.right - 1 - len(score)
    canvas.write(x, y, score, bold=True)
    if (x := x - view.cards_in_all) > end:  # a tick for each find, and a card for each that is still to come
        for number in range(view.cards_in_all):
            canvas.write(x + number, y, *(("✓", "green-text") if number < view.finds else ("▮", "card-text")))


def _draw_help(canvas: Canvas, line: Region, help_: WayForNext | Thanks) -> None:
    """Its pictures say it all, for a child who cannot read."""
    look, is_good = canvas.look, isinstance(help_, Thanks) or help_.is_open
    fg, bg = ("on-found", "found") if is_good else ("text", "box")
    canvas.fill(line, bg)
    x = draw_pawn(canvas, line.x, line.y, help_.player.colour) + 1
    if isinstance(help_, WayForNext):
        x = canvas.write(x, line.y, "→ " if help_.is_open else "✕ ", fg if help_.is_open else "alert", bold=True)
        x = draw_symbol(canvas, x, line.y, help_.card, "on-white", "day-badge" if look.has_shades else "white") + 1
        text = ("✓ " if help_.is_open else "") + together.way_in_short(is_open=help_.is_open)
    elif look.images:
        draw_image(canvas, Region(x, line.y, 2, 1), drawings.piece("heart"))
        x, text = x + 3, together.thanks("{name}")
    else:
        text = f"♥ {together.thanks('{name}')}"
    canvas.write(x, line.y, look.with_name(text, words.name(help_.player), line.right - x), fg, bold=is_good)
