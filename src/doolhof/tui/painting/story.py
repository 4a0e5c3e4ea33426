"""A game's story: the race as a small chart, and a few sentences in the players' colours."""

from doolhof.analysis.story import Story
from doolhof.engine.pieces import Player
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.charts import draw_bar_chart
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import draw_pawn


def story_sentences(story: Story, look: Look) -> list[tuple[str, str]]:
    """Each with the role of its colour."""

    def name(player: Player) -> str:
        return look.shorten(words.name(player), 12)

    players = story.view.players
    sentences = [(fact, "text") for fact in story.facts(name)]
    sentences += [(praise, f"{players[seat].colour}-text") for seat, praise in story.praise(name).items()]
    for player, cards in zip(players, story.left, strict=True):
        if cards:
            left = ", ".join(map(words.treasure, cards))
            sentences.append((_("{name} still had: {list}.", name=name(player), list=left), "dim"))
    return sentences


def draw_finds_chart(canvas: Canvas, story: Story) -> None:
    """A row for each player, which rises with each of their finds."""
    view, turns = story.view, list(story.view.history)
    canvas.fill(canvas.area, "box")
    paces = [story.pace(seat) for seat in range(len(view.seats))]
    width = canvas.area.width - 6 - max(map(canvas.look.measure, paces))
    for y, seat in enumerate(view.seats):
        finds = [turn for turn, played in enumerate(turns, 1) if played.seat == y and played.found]
        counts = [sum(turn * width <= column * len(turns) for turn in finds) for column in range(1, width + 1)]
        x = draw_pawn(canvas, 0, y, seat.player.colour) + 1
        draw_bar_chart(canvas, Rect(x, y, width), counts, max(1, seat.dealt), f"{seat.player.colour}-text")
        canvas.write(x + width + 1, y, paces[y], "dim")
