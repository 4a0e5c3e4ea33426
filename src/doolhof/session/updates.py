"""What a session tells its listeners after every change."""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from doolhof.engine.view import View
from doolhof.session.actions import Action
from doolhof.session.seats import Seats


class Change(Enum):
    """The causes of an update that are not a player's action."""

    OPENED = auto()  # the session has opened, or a lesson or puzzle has begun again
    PHONES = auto()  # a phone has taken a seat, or lost one
    PLAYERS = auto()  # someone has left, come back, or taken over a seat
    CONSENT = auto()  # guests are being asked about a take-back, or no longer are


@dataclass(frozen=True)
class Update:
    view: View  # with only the cards that may stay on the shared screen
    seats: Seats
    cause: Action | Change = Change.OPENED
    by_phone: bool = False  # whether a phone took that action
    keyboard_refused_until: float = -inf  # after a phone's action: see `Session.check_keyboard_is_in_time`
    can_take_back: bool = False
    can_redo: bool = False
    notices: tuple[str, ...] = ()  # sentences about saving, if that has begun to fail or works again
