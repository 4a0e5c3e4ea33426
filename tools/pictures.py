"""`make pictures`: the pictures in the README and the rules, drawn by the game's own code."""

from pathlib import Path

from textual.geometry import Region

from doolhof import bots, record
from doolhof.engine import Game, Phase, Square, Turn
from doolhof.training.lessons import LESSONS
from doolhof.tui.board.layout import lay_out
from doolhof.tui.board.margins import Margins, draw_margins
from doolhof.tui.board.scene import Scene, faces
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look, Paint, colour
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.pieces import pieces_for
from tools.svg import Frame, svg

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "pictures"
_WINDOW, _TURN = (170, 45), 23
_LOOK = Look(PALETTES["dark"])


def pictures() -> dict[str, str]:
    lessons = {lesson.title: lesson for lesson in LESSONS}
    push, find, wrap, block = (lessons[title] for title in ("Turn", "Find", "Come round", "Block"))
    walk = Turn.parse(find.answer)
    canvases = {
        "push": _push(push.game(), push.answer),
        "walk": _boards(
            ("The lit squares are within reach", _scene(find.game(), walk).previewed()),
            (f"The way to the key on {walk.square}", _scene(find.game(), walk).previewed(walk.square)),
        ),
        "wrap": _push(wrap.game(), wrap.answer),
        "block": _block(block.game(), Turn.parse(block.answer)),
        "together": _together(lessons["Together"].game(), Turn.parse(lessons["Together"].answer)),
    }
    return {f"{name}.svg": svg(_in_colours(canvas), _hex("page")) for name, canvas in canvases.items()}


def _screenshot() -> None:
    """An example game, in which a player has pushed and is choosing where to walk."""
    from tools.screenshot import take_screenshot

    whole = record.load(ROOT / "tests" / "games" / "whole-game-for-4.toml")
    pushed = next(game for game in whole.steps() if len(game.history) == _TURN + 1 and game.phase is Phase.MOVE)
    take_screenshot(pushed, str(list(whole.history)[_TURN].turn.square), FOLDER / "board.png")


def _hex(paint: Paint) -> str:
    return colour(_LOOK, paint).get_truecolor().hex


def _in_colours(canvas: Canvas) -> Frame:
    return [
        [(text, None if text == " " else _hex(fg), _hex(bg), bold) for text, fg, bg, bold in row] for row in canvas.rows
    ]


def _scene(game: Game, turn: Turn | None = None) -> Scene:
    view = game.view(0)
    scene = Scene(view.maze, game.players, 0, view.owned, shifting=True)
    return scene._replace(arrow=turn.arrow, spare=turn.tile) if turn else scene


def _push(game: Game, notation: str) -> Canvas:
    turn = Turn.parse(notation)
    after = _scene(game.shift(turn.arrow, turn.tile))
    return _boards((f"Before the push at {turn.arrow}", _scene(game, turn)), ("After it", after))


def _block(game: Game, turn: Turn) -> Canvas:
    def blues_reach(game: Game) -> Scene:
        maze = game.view().maze
        return Scene(
            maze, game.players, 1, game.table_view().owned, lit=maze.reach(maze.pawn(1)), goals=(Square.parse("g7"),)
        )

    return _boards(
        ("Blue's way home is open", blues_reach(game)),
        (f"Red has pushed at {turn.arrow}", blues_reach(game.shift(turn.arrow, turn.tile))),
    )


def _together(game: Game, turn: Turn) -> Canvas:
    helped = game.play(turn).view()
    find = bots.choose(helped)
    blues_turn = Scene.of(helped)._replace(arrow=find.arrow, spare=find.tile).previewed(find.square)
    return _boards(
        (f"Blue has no way to the owl. Red pushes at {turn.arrow}", Scene.of(game.view())._replace(arrow=turn.arrow)),
        (f"Now Blue pushes at {find.arrow}, and finds it", blues_turn),
    )


def _boards(*captioned: tuple[str, Scene]) -> Canvas:
    board = captioned[0][1].maze.board
    layout = lay_out(*_WINDOW, board)
    width, height = layout.surround.width, layout.surround.height
    whole = Canvas((width + 2) * len(captioned), height + 3, _LOOK)
    for number, (caption, scene) in enumerate(captioned):
        placed = layout.moved_to((width + 2) * number + 1, 1)
        draw_margins(whole, placed, Margins.of(scene))
        for square, face in faces(scene).items():
            whole.paste(*placed.tile(square)[:2], pieces_for(_LOOK).tile(face, layout.height))
        whole.centre(Region((width + 2) * number + 1, height + 1, width, 1), caption, bold=True)
    return whole


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, encoding="utf-8")
    _screenshot()
