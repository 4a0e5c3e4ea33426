"""What the board shows at this moment of a game."""

from doolhof.engine.errors import Reason
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.tips import TipDetail
from doolhof.text.commands import Command
from doolhof.tui.controller.reveals import Peek, ShownTip
from doolhof.tui.controller.state import State
from doolhof.tui.painting.margins import ArrowTarget
from doolhof.tui.painting.motion import Motion
from doolhof.tui.painting.scene import Scene


def moving(state: State) -> tuple[Motion, float] | None:
    return state.recap.moving(state.now) if state.recap else state.animation and state.animation.moving


def scene_of(state: State, seen: View) -> Scene:
    """`seen` is as the state's onlooker sees it; only `w` draws on that."""
    if state.recap:
        return state.recap.scene(state.now)
    view, seats, chosen, glimpse = state.view, state.seats, state.chosen, state.glimpse
    seat = seats.holder
    if seat is None:
        return Scene(view.maze, view.players, view.places[0], last=view.history.last)
    scene = Scene(
        view.maze, view.players, seat, last=None if chosen.square else view.history.last, hopping=state.hopping
    )
    if view.phase is Phase.MOVE:
        scene = scene._replace(lit=view.reachable).towards(_aimed_at(state, view.reachable) or chosen.square)
    elif seats.finder is None:
        scene = scene._replace(shifting=True, arrow=chosen.square, spare=chosen.tile or view.maze.spare)
        if maze := state.previewed:
            tipped = (
                glimpse.tip.turn.square
                if isinstance(glimpse, ShownTip) and glimpse.tip.detail is TipDetail.SQUARE
                else None
            )
            scene = scene.previewed(_aimed_at(state, maze.reach(maze.pawn(seat))) or tipped)
        scene = scene._replace(hovered=_hovered_arrow(state))
    goals = view.seats[seat].goals(scene.shown)
    beacons = goals if view.seats[seat].going_home else ()
    if isinstance(glimpse, Peek) and glimpse.where and seats.owner is not None:
        beacons = seen.seats[seats.owner].goals(scene.shown)
    return _refusing(
        state, scene._replace(goals=goals, beacons=beacons, pointer=_pointer(state) or _nudge(state, scene.lit, goals))
    )


def _aimed_at(state: State, lit: tuple[Square, ...]) -> Square | None:
    hovered = state.hovered
    return hovered if state.choosing and isinstance(hovered, Square) and hovered in lit else None


def _hovered_arrow(state: State) -> Square | None:
    """In a preview only the margins choose arrows."""
    hovered, view = state.hovered, state.view
    arrow = hovered.arrow if isinstance(hovered, ArrowTarget) else None if state.previewed else hovered
    on_offer = state.choosing and isinstance(arrow, Square) and arrow in view.board.arrows
    return arrow if on_offer and isinstance(arrow, Square) and arrow != view.maze.forbidden else None


def _pointer(state: State) -> object:
    glimpse, mark, chosen = state.glimpse, state.mark, state.chosen
    if isinstance(glimpse, ShownTip):
        arrow, _tile, square = glimpse.tip.turn
        return {TipDetail.ARROW: ArrowTarget(arrow), TipDetail.SPARE: Command.TURN, TipDetail.SQUARE: square}[
            glimpse.tip.detail
        ]
    if mark and (state.view.phase is Phase.MOVE or (state.previewed and chosen[:2] == mark.turn[:2])):
        return mark.turn.square
    return None


def _nudge(state: State, lit: tuple[Square, ...], goals: tuple[int, ...]) -> object:
    """Unasked, a little one is shown an arrow at their first turn, and a treasure that has come within reach."""
    view = state.view
    if not state.little:
        return None
    if len(view.history) < len(view.seats) and view.phase is Phase.SHIFT and state.chosen.square is None:
        return ArrowTarget(view.maze.shifts()[0][0])
    return next((square for square in lit if square in goals), None)


def _refusing(state: State, scene: Scene) -> Scene:
    """A refusal is shown, for those who cannot read it."""
    if state.fault is None:
        return scene
    reason, square = state.fault
    if reason is Reason.OUT_OF_REACH:
        return scene.towards(square)
    if reason is Reason.ALREADY_SHIFTED:
        return scene._replace(crossed=square)
    return scene._replace(beckoning=True, cursor=square) if reason in (Reason.SHIFT_FIRST, Reason.NO_ARROW) else scene
