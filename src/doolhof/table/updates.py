"""What the table tells its listeners after every change, and what the terminal's board is given with it."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from doolhof.engine.view import View
from doolhof.session.actions import Action, Change
from doolhof.table.screens import Screen
from doolhof.table.seats import Seats
from doolhof.text.language import N_

ANOTHER_SCREEN_WAS_FIRST = N_("Another screen has just played. Try again.")


class Event(NamedTuple):
    cause: Action | Change
    notices: tuple[str, ...] = ()  # sentences, such as that someone has joined or that saving has begun to fail
    by_page: bool = False  # whether a page took that action
    only_for: Screen | None = None  # the screen that the notices are for, if they are not for everyone


@dataclass(frozen=True)
class Update:
    view: View  # with only the cards that may stay on the terminal
    seats: Seats
    cause: Action | Change = Change.OPENED
    keyboard_refused_until: float = -inf  # after a page's action: see `Turns.check_keyboard_is_in_time`
    can_take_back: bool = False
    can_redo: bool = False
    guides_little_ones: bool = True  # as in `Session`
