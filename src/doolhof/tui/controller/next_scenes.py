"""What the board is likely to show after the mover's next key, so that it can be drawn while they think."""

from collections.abc import Iterable, Iterator
from math import inf

from doolhof.bots.outlook import next_player
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.tui.board.scene import Scene
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.controller.selection import Selection
from doolhof.tui.controller.state import State


def next_scenes(state: State) -> Iterator[Scene]:
    """The likeliest first. They hold nothing of a secret card or tip."""
    if not state.person_to_choose:
        return
    view, selection = state.view, state.selection
    at_rest = state._replace(
        reveal=None, tip_mark=None, hovered=None, turn_shown_at=-inf, hot_seat=state.hot_seat.taken()
    )

    def scene_with(chosen: Selection) -> Scene:
        return scene_of(at_rest._replace(selection=chosen), view)

    def in_typed_column_first(squares: Iterable[Square]) -> Iterator[Scene]:
        ordered = sorted(squares, key=lambda square: str(square)[0] != selection.column)
        return (scene_with(selection.with_square(square)) for square in ordered)

    if view.phase is Phase.MOVE:
        yield from in_typed_column_first(view.reachable)
        yield Scene.of(view)._replace(mover=next_player(view), shifting=True, last=view.history.last)  # after staying
        return
    arrows = [arrow for arrow in view.board.arrows if arrow != view.maze.forbidden]
    if selection.square in arrows:
        yield scene_with(selection._replace(tile=(selection.tile or view.maze.spare).turned()))
    yield from in_typed_column_first(arrows)
