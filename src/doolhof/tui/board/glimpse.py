"""Secrets that are on the screen for a moment: a peek, or a tip."""

from typing import NamedTuple

from doolhof.engine import Phase, Seat, Turn
from doolhof.play.table import TIP_STEPS, Table
from doolhof.text.language import _
from doolhof.tui.board.interaction import Selection
from doolhof.tui.kit.shell import Shell

_WARNING_SECONDS = 10


class Tip(NamedTuple):
    turn: Turn
    steps: int

    def selection(self, phase: Phase) -> Selection:
        if phase is Phase.MOVE:
            return Selection(self.turn.square)
        return Selection(self.turn.arrow, self.turn.tile if self.steps > 1 else None)


class Glimpse(NamedTuple):
    until: float | None  # None if it is no secret, and may stay until the next key
    seat: Seat | None = None  # in a peek: the box's owner, with their card
    where: bool = False
    warning: bool = False  # that the next press shows a tip
    tip: Tip | None = None


class Refusal(Exception):
    """Something that the rules allow, but not at this moment. Its text says why."""


def peek(shell: Shell, table: Table, held: Glimpse | None, *, where: bool) -> Glimpse | None:
    owner = table.owner
    if owner is None or not table.view.seats[owner].left:
        return None
    if owner not in table.humans and not table.view.seats[owner].cards:
        raise Refusal(_("The computer's card is a secret."))
    if where and not (held and held.seat) and table.keeps_secrets(owner):
        raise Refusal(_("Peek at the card first."))
    until = shell.clock() + shell.settings.peek_seconds
    return Glimpse(until, table.peek(), where=where or bool(held and held.where))


def tip(shell: Shell, table: Table, held: Glimpse | None, steps_given: int) -> Glimpse:
    secret = table.keeps_secrets(table.view.mover)
    if secret and not (held and (held.warning or held.tip)):
        return Glimpse(shell.clock() + _WARNING_SECONDS, warning=True)
    until = shell.clock() + shell.settings.peek_seconds if secret else None
    return Glimpse(until, tip=Tip(table.tip(), min(steps_given + 1, TIP_STEPS)))
