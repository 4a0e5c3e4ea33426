"""The picture at the end of a game: a podium after a race, or the team after Together."""

from collections.abc import Mapping
from functools import lru_cache

from textual.geometry import Region

from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import View
from doolhof.text.kinds import wording
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.pixels import blank, draw_pixels
from doolhof.tui.panel.team import candles_of
from doolhof.tui.pieces import pieces_for, symbols
from doolhof.tui.pieces.candles import candles_height, draw_candles


def draw_podium(
    canvas: Canvas, view: View, rematch_score: Mapping[Colour, int] | None, hopping: bool, confetti: float
) -> None:
    """The winner stands highest and in the middle, with the second on the left."""
    standings, area = view.standings(), canvas.area
    canvas.fill(area, "box")
    draw_confetti(canvas, confetti)
    pitch = min(area.width // len(standings), 25 if area.height >= 22 else 18)
    left = centred(area, pitch * len(standings), 1).x
    for column, (rank, number) in enumerate([*standings[1:2], standings[0], *standings[2:]]):
        seat, first = view.seats[number], number == view.winner
        colour, rows = seat.player.colour, max(3, (7 if area.height >= 16 else 5) - rank)
        block = Region(left + column * pitch, area.bottom - rows, pitch - 1, rows)
        score = wording(seat.kind).score(seat) + (f"  ★{rematch_score[colour]}" if rematch_score else "")
        _draw_block(canvas, block, view, number, f"{rank}. ", [score])
        above = block._replace(y=0, height=block.y)
        pieces_for(canvas.look).winner(canvas, above, colour, crowned=first, hopping=first and hopping)


def _draw_block(canvas: Canvas, block: Region, view: View, number: int, rank: str, lines: list[str]) -> None:
    player, look = view.players[number], canvas.look
    title = rank + (f"{symbols.of(look, 'robot')} " if player.bot else "")
    canvas.fill(block, player.colour)
    title += look.name(player, view.players, block.width - look.measure(title))
    canvas.write_in_the_middle(block, [title, *lines], f"on-{player.colour}")


def draw_medal(canvas: Canvas, treasure: Treasure, text: str) -> None:
    """Beside the podium, with its sentence under it."""
    area, lines = canvas.area, canvas.wrap(text, canvas.area.width - 2)
    canvas.fill(area, "box")
    rows = min(area.height - len(lines) - 1, area.width // 2)
    y = centred(area, 1, rows + 1 + len(lines)).y
    pieces_for(canvas.look).prize(canvas, area._replace(y=y, height=rows), treasure, "medal", is_earned=True)
    canvas.write_in_the_middle(area._replace(y=y + rows + 1, height=len(lines)), lines, "accent")


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """`progress` runs from 0 to 1, when all of it has fallen."""
    _x, _y, width, height = canvas.area
    for number, (x, head_start, speed, colour) in enumerate(_confetti(width) if progress < 1 else ()):
        y = round((progress * speed - head_start) * 2 * height)
        if not 0 <= y < 2 * height:
            continue
        if canvas.look.half_blocks:  # it tumbles as it falls
            draw_pixels(canvas, x, y, blank(*((2, 1), (1, 2), (2, 2))[(number + y // 6) % 3], colour))
        else:
            canvas.write(x, y // 2, "★✦•"[number % 3], f"{colour}-text", bold=True)


@lru_cache(maxsize=2)
def _confetti(width: int) -> list[tuple[int, float, float, Colour]]:
    chance = Chance("confetti")
    return [
        (chance.below(width), chance.fraction(), 2 + chance.fraction(), chance.choice(list(Colour)))
        for _ in range(width)
    ]


def draw_team_result(canvas: Canvas, view: View, hopping: bool, confetti: float) -> None:
    """Everyone stands equally high. After a win they all wear a crown."""
    area, candles, won = canvas.area, candles_of(view), bool(view.won_together)
    canvas.fill(area, "box")
    draw_confetti(canvas, confetti)
    y = _draw_cards(canvas, view)
    room = Region(0, y, area.width - 1, max(1, area.height - y - 9))
    room = room._replace(height=candles_height(candles.at_start, room, canvas.look))
    draw_candles(canvas, room, candles)
    pitch = min(area.width // len(view.seats), 20)
    left = centred(area, pitch * len(view.seats), 1).x
    for column, seat in enumerate(view.seats):
        block, colour = Region(left + column * pitch, area.bottom - 2, pitch - 1, 2), seat.player.colour
        _draw_block(canvas, block, view, column, "", [wording(seat.kind).score(seat)])
        above = Region(block.x, room.bottom, block.width, block.y - room.bottom)
        pieces_for(canvas.look).winner(canvas, above, colour, crowned=won, hopping=hopping)


def _draw_cards(canvas: Canvas, view: View) -> int:
    """Those not found stay face down, for a second try at the same deal. Returns the row after them."""
    pieces, width = pieces_for(canvas.look), canvas.area.width - 1
    found = [played.found for played in view.history if played.found]
    fitting = (rows for rows in pieces.card_heights if (pieces.card_width(rows) + 1) * view.cards_in_all <= width)
    rows = next((rows for rows in fitting if rows <= 4), 1)
    pitch = pieces.card_width(rows) + 1 if rows > 1 else max(2, min(5, width // view.cards_in_all))
    for number in range(view.cards_in_all):
        place = Region((width - pitch * view.cards_in_all) // 2 + number * pitch, 0, max(2, pitch - 1), rows)
        if number < len(found):
            pieces.card(canvas, place, found[number], "found")
        else:
            canvas.fill(place, "card")
            canvas.write_in_the_middle(place, ["?"], "on-card")
    return rows + 1
