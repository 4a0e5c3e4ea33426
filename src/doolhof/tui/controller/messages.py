"""What goes into `step`, and what it asks the screen to do. Each is a closed union."""

from dataclasses import dataclass
from typing import NamedTuple

from doolhof.engine.squares import Square
from doolhof.engine.turn import Turn
from doolhof.session.actions import Action
from doolhof.session.tips import Tip
from doolhof.table.updates import Update
from doolhof.tui.canvas.targets import Target


class Timing(NamedTuple):
    """The settings that matter here."""

    pace: float = 1  # how long animations take, as a factor; 0 for none
    peek_seconds: float = 3


class ColumnKey(NamedTuple):
    letter: str


class RowKey(NamedTuple):
    digit: str


class SpareDropped(NamedTuple):
    """The spare has been dragged to this arrow."""

    arrow: Square


Pressed = Target | ColumnKey | RowKey | SpareDropped | None  # None for any other key, or a click on nothing


class Press(NamedTuple):
    """A key or a click."""

    what: Pressed
    held: bool = False  # whether the key is repeating by itself
    spot: tuple[int, int] | None = None  # the cell that was clicked; None for a key


class Hover(NamedTuple):
    target: Target | None


class Tick(NamedTuple):
    """Time has passed, and the screen is about to be drawn."""

    timing: Timing
    covered: bool = False  # whether a dialog or another screen hides the board
    bot_must_wait: bool = False


class BotChose(NamedTuple):
    """The answer to `StartBot`."""

    turn: Turn


class Refused(NamedTuple):
    """The table did not accept the last action."""

    reason: str


class Suggested(NamedTuple):
    """The answer to `AskSuggestion`."""

    turn: Turn


Input = Press | Hover | Tick | Update | Tip | Suggested | BotChose | Refused


@dataclass(frozen=True)
class AskTip:
    """Get a `Tip` from the table."""

    seat: int


@dataclass(frozen=True)
class AskSuggestion:
    """Get the turn that a tip would give, for the hand that shows a little one what to do."""

    seat: int


@dataclass(frozen=True)
class StartBot:
    """Have the computer choose its turn, in the background."""


@dataclass(frozen=True)
class PlayBot:
    """Have the table play the computer's push, or its walk."""


Effect = Action | AskTip | AskSuggestion | StartBot | PlayBot
