"""A game's story: the race as a small chart, and a few sentences."""

from doolhof.analysis.story import Story
from doolhof.engine.pieces import Player
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.charts import draw_steps
from doolhof.tui.painting.pieces import draw_pawn


def _lines(canvas: Canvas, story: Story, width: int) -> list[tuple[str, str]]:
    """Each with its ink."""

    def name(player: Player) -> str:
        return canvas.shorten(words.name(player), 12)

    players = story.view.players
    told = [(fact, "text") for fact in story.facts(name)]
    told += [(praise, f"{players[seat].colour}-text") for seat, praise in story.praise(name).items()]
    for player, cards in zip(players, story.left, strict=True):
        if cards:
            left = " ".join(symbols.treasure(canvas.look, card) for card in cards)
            told.append((_("{name} still had: {list}.", name=name(player), list=left).removesuffix("."), "dim"))
    return [(line, ink) for text, ink in told for line in canvas.wrap(text, width)]


def story_height(canvas: Canvas, story: Story, width: int) -> int:
    return len(story.view.seats) + 1 + len(_lines(canvas, story, width))


def draw_story(canvas: Canvas, area: Rect, story: Story) -> None:
    view, lines = story.view, _lines(canvas, story, area.width)
    lane = max(1, min(3, (area.height - 1 - len(lines)) // len(view.seats)))
    paces = [story.pace(seat) for seat in range(len(view.seats))]
    width, turns = area.width - 6 - max(map(canvas.measure, paces)), list(view.history)
    for number, seat in enumerate(view.seats):
        y, colour = area.y + (number + 1) * lane - 1, seat.player.colour
        finds = [turn for turn, played in enumerate(turns, 1) if played.seat == number and played.found]
        counts = [
            len([turn for turn in finds if turn * width <= column * len(turns)]) for column in range(1, width + 1)
        ]
        x = draw_pawn(canvas, area.x, y, colour) + 1
        draw_steps(canvas, Rect(x, y + 1 - lane, width, lane), counts, max(1, seat.dealt), f"{colour}-text")
        canvas.write(x + width + 1, y, paces[number], "dim")
    for y, (line, ink) in enumerate(lines, area.y + lane * len(view.seats) + 1):
        canvas.write(area.x, y, line, ink)
