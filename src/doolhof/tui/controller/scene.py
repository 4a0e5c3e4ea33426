"""Works out from the state what the board shows."""

from math import inf

from doolhof.bots.helping import opened_by_push
from doolhof.engine.errors import Reason
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.tips import TipDetail
from doolhof.table.room import Room
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.board.motion import Motion
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.targets import ArrowTarget, Target
from doolhof.tui.controller.state import LookAway, Peek, ShownTip, State


def motion_of(state: State) -> tuple[Motion, float] | None:
    """What is moving, and for how many seconds it has been."""
    return state.recap.moving(state.now) if state.recap else state.animation and state.animation.moving


def scene_of(state: State, private_view: View) -> Scene:
    """`private_view` is of the state's `peeking_seat`. It is used only to show where a peeked card's treasure is."""
    if state.recap:
        return state.recap.scene(state.now)
    view, hot_seat, chosen, reveal = state.view, state.hot_seat, state.chosen, state.reveal
    seat = hot_seat.keyboard_seat
    if seat is None:
        return Scene.of(view)._replace(last=view.history.last)
    last = None if chosen.square else view.history.last
    scene = Scene.of(view)._replace(mover=seat, last=last, hopping=state.pawn_is_up)
    if view.phase is Phase.MOVE:
        scene = scene._replace(lit=view.reachable).towards(_hovered_square(state, view.reachable) or chosen.square)
    elif hot_seat.finder is None:
        scene = scene._replace(shifting=True, arrow=chosen.square, spare=chosen.tile or view.maze.spare)
        if maze := state.previewed:
            tip_square = (
                reveal.tip.turn.square
                if isinstance(reveal, ShownTip) and reveal.tip.detail is TipDetail.SQUARE
                else None
            )
            hovered = _hovered_square(state, maze.reach(maze.pawn(seat)))
            scene = scene.previewed(hovered or tip_square)._replace(cursor=hovered)
        scene = scene._replace(hovered=_hovered_arrow(state))
    goals = view.seats[seat].goals(scene.shown)
    highlighted_goals = goals if view.seats[seat].going_home else ()
    if pushed := state.pushed_maze:
        highlighted_goals += tuple(map(pushed.place_of, opened_by_push(view, pushed, state.chosen_walk)))
    if isinstance(reveal, Peek) and reveal.shows_location and hot_seat.card_box_seat is not None:
        highlighted_goals = private_view.seats[hot_seat.card_box_seat].goals(scene.shown)
    return _with_broken_rule(
        state,
        scene._replace(
            goals=goals,
            highlighted_goals=highlighted_goals,
            pointer=_pointer(state) or _hint_for_little_one(state, scene.lit, goals),
        ),
    )


def room_of(state: State, position_id: int, question: str, *, is_paused: bool) -> Room:
    """From the mover's own selection, since `state.chosen` may be a secret tip's."""
    view = state.view
    chosen, tile = state.public_choice[:2]
    is_secret_tip = isinstance(state.reveal, LookAway) or (isinstance(state.reveal, ShownTip) and state.secret_tip)
    text = question or (_("Others, look away!") if is_secret_tip else state.refusal)
    replayed = state.recap.turns[0] if state.recap else None
    room = Room(position_id, text=text, replayed=replayed, finder=state.hot_seat.finder, is_paused=is_paused)
    if view.phase is Phase.MOVE:
        return room._replace(square=_hovered_square(state, view.reachable) or chosen)
    is_open_tip = state.tip_mark and state.tip_mark.until == inf and isinstance(state.reveal, ShownTip)
    square = state.hovered if isinstance(state.hovered, Square) else state.chosen_walk if is_open_tip else None
    previewing = state.preview_is_on or bool(is_open_tip)
    return room._replace(arrow=chosen, tile=tile, previewing=previewing, square=square if previewing else None)


def _hovered_square(state: State, lit: tuple[Square, ...]) -> Square | None:
    hovered = state.hovered
    return hovered if state.person_to_choose and isinstance(hovered, Square) and hovered in lit else None


def _hovered_arrow(state: State) -> Square | None:
    """During a preview, a tile at the edge does not stand for its arrow."""
    hovered, view = state.hovered, state.view
    arrow = hovered.arrow if isinstance(hovered, ArrowTarget) else None if state.previewed else hovered
    choosable = state.person_to_choose and isinstance(arrow, Square) and arrow in view.board.arrows
    return arrow if choosable and isinstance(arrow, Square) and arrow != view.maze.forbidden else None


def _pointer(state: State) -> Target | None:
    reveal, mark, chosen = state.reveal, state.tip_mark, state.chosen
    if isinstance(reveal, ShownTip):
        arrow, _tile, square = reveal.tip.turn
        pointed: dict[TipDetail, Target] = {
            TipDetail.ARROW: ArrowTarget(arrow),
            TipDetail.SPARE: Command.TURN,
            TipDetail.SQUARE: square or arrow,
        }
        return pointed[reveal.tip.detail]
    if mark and (state.view.phase is Phase.MOVE or (state.previewed and chosen[:2] == mark.turn[:2])):
        return mark.turn.square
    return None


def _hint_for_little_one(state: State, lit: tuple[Square, ...], goals: tuple[int, ...]) -> Target | None:
    """In a game a little one is shown a treasure that is within reach, and each click of their first turn.

    In a puzzle they are shown only the part that they have asked for.
    """
    suggestion, part = state.suggestion, state.next_part
    if state.guides_unasked and (within_reach := next((square for square in lit if square in goals), None)):
        return within_reach
    follows_it = part is not TipDetail.ARROW or state.chosen.square is None
    if suggestion is None or not (follows_it if state.guides_unasked else part is state.part_asked_for):
        return None
    if part is TipDetail.ARROW:
        return ArrowTarget(suggestion.arrow)
    if part is TipDetail.SPARE:
        return Command.TURN
    return suggestion.square if lit else None


def _with_broken_rule(state: State, scene: Scene) -> Scene:
    """Mark a refused action on the board, for players who cannot read the message."""
    if state.broken_rule is None:
        return scene
    reason, square = state.broken_rule
    if reason is Reason.OUT_OF_REACH:
        return scene.towards(square)
    if reason is Reason.ALREADY_SHIFTED:
        return scene._replace(crossed=square)
    return (
        scene._replace(arrows_highlighted=True, cursor=None if square in scene.lit else square)
        if reason in (Reason.SHIFT_FIRST, Reason.NO_ARROW)
        else scene
    )
