"""`make pictures`: the pictures in the README and the rules, drawn by the game's own code."""

from itertools import pairwise
from pathlib import Path

from doolhof import record
from doolhof.engine import Game, Square, Turn
from doolhof.play.lessons import LESSONS
from doolhof.storage.settings import Settings
from doolhof.tui import routes
from doolhof.tui.drawing.board import Scene, draw_board
from doolhof.tui.drawing.layout import lay_out
from doolhof.tui.drawing.themes import THEMES
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.look import Look
from doolhof.tui.kit.shell import SMALLEST
from doolhof.tui.router import shell_at
from tools.svg import svg

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "pictures"


def pictures() -> dict[str, str]:
    lessons = {lesson.title: lesson for lesson in LESSONS}
    push, find, wrap, block = (lessons[title] for title in ("Turn", "Find", "Come round", "Block"))
    walk = Turn.parse(find.answer)
    canvases = {
        "game": _game(),
        "push": _push(push.game(), push.answer),
        "walk": _boards(
            ("The lit squares are within reach", _scene(find.game(), walk).previewed()),
            (f"The way to the key on {walk.square}", _scene(find.game(), walk).previewed(walk.square)),
        ),
        "wrap": _push(wrap.game(), wrap.answer),
        "block": _block(block.game(), Turn.parse(block.answer)),
    }
    return {f"{name}.svg": svg(canvas) for name, canvas in canvases.items()}


def _game() -> Canvas:
    """An example game, just before its longest walk to a treasure."""
    steps = record.load(ROOT / "tests" / "games" / "whole-game-for-3.toml").steps()
    finds = [(before, after.history.last.turn.square) for before, after in pairwise(steps) if after.history.last.found]
    game, square = max(finds, key=lambda find: find[0].view().reachable.index(find[1]))
    shell = shell_at(routes.Play(game), Settings(), clock=lambda: 0.0)
    for key in (*str(square), "space"):
        shell.press(key)
    return shell.canvas


def _scene(game: Game, turn: Turn | None = None) -> Scene:
    view = game.view(0)
    scene = Scene(view.maze, game.players, 0, shifting=True)
    return scene._replace(arrow=turn.arrow, spare=turn.tile) if turn else scene


def _push(game: Game, notation: str) -> Canvas:
    turn = Turn.parse(notation)
    after = _scene(game.shift(turn.arrow, turn.tile))
    return _boards((f"Before the push at {turn.arrow}", _scene(game, turn)), ("After it", after))


def _block(game: Game, turn: Turn) -> Canvas:
    def blues_reach(game: Game) -> Scene:
        maze = game.view().maze
        return Scene(maze, game.players, 1, lit=maze.reach(maze.pawn(1)), goals=(Square.parse("g7"),))

    return _boards(
        ("Blue's way home is open", blues_reach(game)),
        (f"Red has pushed at {turn.arrow}", blues_reach(game.shift(turn.arrow, turn.tile))),
    )


def _boards(*captioned: tuple[str, Scene]) -> Canvas:
    layout = lay_out(*SMALLEST)
    width, height = layout.surround.width, layout.surround.height
    whole = Canvas((width + 2) * len(captioned), height + 3, Look(THEMES["dark"]))
    for number, (caption, scene) in enumerate(captioned):
        draw_board(board := Canvas(width, height, Look(THEMES["dark"])), layout, scene)
        whole.paste((width + 2) * number + 1, 1, board.rows)
        whole.centre(Rect((width + 2) * number + 1, height + 1, width), caption, bold=True)
    return whole


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, encoding="utf-8")
