"""A suggested turn, and its sentences. Each time the player asks, it shows more of that turn."""

from dataclasses import replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from doolhof.bots import solver
from doolhof.bots.helping import is_open_already, opened_by_turn
from doolhof.bots.outlook import next_player
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.text import together, words
from doolhof.text.language import N_, _

_TURNS_SEARCHED = 3  # after the tip's own. One more would take seconds


class TipDetail(IntEnum):
    """How much of the turn a tip gives away."""

    ARROW = auto()
    SPARE = auto()
    SQUARE = auto()


class Why(Enum):
    REACHES_GOAL = auto()
    OPENS_WAY = auto()  # for a team-mate
    SHORTEST_WAY = auto()  # as if nobody else played


class Tip(NamedTuple):
    turn: Turn
    detail: TipDetail
    reason: Why | None = None  # only a whole tip has one

    @staticmethod
    def following(earlier: "Tip | None", turn: Turn, view: View) -> "Tip":
        """The next tip, with one more detail than the earlier one. After the shift only the square is left."""
        detail = TipDetail(min(earlier.detail + 1, TipDetail.SQUARE)) if earlier else TipDetail.ARROW
        if detail is TipDetail.SQUARE or view.phase is Phase.MOVE:
            return Tip(turn, TipDetail.SQUARE, _why(turn, view))
        return Tip(turn, detail)

    def sentences(self, view: View, key: str, *, drawn: bool = False, name: words.Naming = words.name) -> list[str]:
        """The tip, and then which `key` gives more, or why it is good. A tile that is `drawn` gets no letters."""
        arrow, tile, end = self.turn
        shifted = view.phase is Phase.MOVE
        stays = end == (view.maze if shifted else view.maze.shift(arrow, tile)).pawn(view.to_play)
        if shifted:
            message = N_("Tip: stay on {square}.") if stays else N_("Tip: go to {square}.")
        elif self.detail is TipDetail.ARROW:
            message = N_("Tip: push at {arrow}.")
        elif self.detail is TipDetail.SPARE and drawn:
            message = N_("Tip: push at {arrow}, with the spare turned as shown.")
        elif self.detail is TipDetail.SPARE:
            message = N_("Tip: push at {arrow}, with the spare as {tile}.")
        elif drawn and stays:
            message = N_("Tip: push at {arrow} as shown, then stay on {square}.")
        elif drawn:
            message = N_("Tip: push at {arrow} as shown, then go to {square}.")
        elif stays:
            message = N_("Tip: push {tile} at {arrow}, then stay on {square}.")
        else:
            message = N_("Tip: push {tile} at {arrow}, then go to {square}.")
        tip = _(message, arrow=arrow, tile=tile, square=end)
        if self.detail is not TipDetail.SQUARE:
            return [tip, _("Part {part} of 3. More: {key}", part=int(self.detail), key=key)]
        if self.reason is None:
            return [tip]
        if drawn and not shifted:  # to leave room for the second sentence
            message = N_("Tip: push at {arrow}, and stay.") if stays else N_("Tip: push at {arrow}, go to {square}.")
            tip = _(message, arrow=arrow, square=end)
        return [tip, _in_words(self.reason, view, name)]


def _why(turn: Turn, view: View) -> Why | None:
    """The best reason that holds for that turn. It rests only on the cards in the mover's view."""
    seat, (arrow, tile, square) = view.to_play, turn
    maze = view.maze if view.phase is Phase.MOVE else view.maze.shift(arrow, tile)
    if square in view.seats[seat].goals(maze):
        return Why.REACHES_GOAL
    if (opened := opened_by_turn(view, turn)) and not is_open_already(view, opened):
        return Why.OPENS_WAY
    after = replace(view, maze=maze.with_pawn(seat, square or maze.pawn(seat)), phase=Phase.SHIFT, reachable=())
    rest = solver.routes(after, _TURNS_SEARCHED)
    return Why.SHORTEST_WAY if rest and not solver.routes(view, rest.turns) else None


def _in_words(reason: Why, view: View, name: words.Naming) -> str:
    """No treasure is named: others may read or hear this."""
    is_going_home = view.seats[view.to_play].going_home
    match reason:
        case Why.REACHES_GOAL:
            return _("It gets you home.") if is_going_home else _("It reaches the treasure.")
        case Why.OPENS_WAY:
            return together.way_for(name(view.players[next_player(view)]), is_open=True)
        case Why.SHORTEST_WAY if is_going_home:
            return _("It begins a shortest way home.")
        case Why.SHORTEST_WAY:
            return _("It begins a shortest way to the treasure.")
