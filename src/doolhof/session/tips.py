"""A suggested turn, and its sentences. Each time the player asks, it shows more of that turn."""

from enum import IntEnum, auto
from typing import NamedTuple

from doolhof.bots.helping import is_open_already, opened_by_turn, team_mate
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.text import together, words
from doolhof.text.language import N_, _


class TipDetail(IntEnum):
    """How much of the turn a tip gives away."""

    ARROW = auto()
    SPARE = auto()
    SQUARE = auto()


class Tip(NamedTuple):
    turn: Turn
    detail: TipDetail
    finds_nothing: bool = False

    @staticmethod
    def following(earlier: "Tip | None", turn: Turn, view: View) -> "Tip":
        """The next tip, with one more detail than the earlier one. After the shift only the square is left."""
        maze = view.maze if view.phase is Phase.MOVE else view.maze.shift(turn.arrow, turn.tile)
        detail = TipDetail(min(earlier.detail + 1, TipDetail.SQUARE)) if earlier else TipDetail.ARROW
        finds_nothing = turn.square not in view.seats[view.to_play].goals(maze)
        return Tip(turn, TipDetail.SQUARE if view.phase is Phase.MOVE else detail, finds_nothing)

    def sentences(self, view: View, key: str, *, drawn: bool = False, name: words.Naming = words.name) -> list[str]:
        """The tip, and then which `key` gives more, or whom it helps. A tile that is `drawn` gets no letters."""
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
        mate = team_mate(view)
        if mate is None or not (opened := opened_by_turn(view, self.turn)) or is_open_already(view, opened):
            return [tip]
        if drawn and not shifted:  # to leave room for the second sentence
            tip = _("Tip: {arrow}, then {square}.", arrow=arrow, square=end)
        return [tip, together.way_for(name(view.players[mate]), is_open=True)]
