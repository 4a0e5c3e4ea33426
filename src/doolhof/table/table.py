"""The table, which puts its parts together."""

import time
from collections.abc import Sequence

from doolhof.engine import View
from doolhof.session.actions import Action, Change
from doolhof.table import cards
from doolhof.table.admission import Admission
from doolhof.table.computer import Computer
from doolhof.table.exercises import Exercises
from doolhof.table.games import Games
from doolhof.table.joining import Joining
from doolhof.table.people import NewPeople
from doolhof.table.screens import Screen
from doolhof.table.seating import Seating
from doolhof.table.state import Clock, TableState
from doolhof.table.turns import Turns
from doolhof.table.updates import Update

REACTION_TIME = 0.7  # seconds that a person at the keyboard needs to notice that a page has played


class Table(TableState):
    """Everything here runs in one thread, so two screens never act at the same time."""

    def __init__(
        self, names_in_settings: Sequence[str] = (), clock: Clock = time.monotonic, reaction_time: float = REACTION_TIME
    ) -> None:
        super().__init__(clock, names_in_settings)
        self.terminal = self.screens.terminal
        self.turns = Turns(self, reaction_time)
        self.computer = Computer(self)
        self.seating = Seating(self)
        self.joining = Joining(self, self.seating)
        self.admission = Admission(self, self.seating, self.joining)
        self.games = Games(self, self.joining)
        self.exercises = Exercises(self)
        self.people = NewPeople(self)

    def stop(self) -> None:
        """Nothing is being played any more. The screens stay, and wait for what comes next."""
        self.begin(None)

    def view_for(self, screen: Screen, asked: int | None = None) -> View:
        return cards.view_for(self, screen, asked)

    @property
    def seen_warning(self) -> str:
        return cards.seen_warning(self)

    def update_for_terminal(self, cause: Action | Change = Change.OPENED) -> Update:
        session, refused_until = self.session, self.now_playing.keyboard_refused_until
        view = self.view_for(self.terminal)
        return Update(
            view, self.seats, cause, refused_until, session.can_take_back, session.can_redo, session.guides_little_ones
        )

    def tick(self) -> None:
        """Some things happen with time. Call this at `wake_at`, or now and then."""
        self.joining.ask_if_long_offline()
        self.admission.end_long_waits()

    @property
    def wake_at(self) -> float | None:
        moments = self.joining.next_question_at, self.admission.next_time_out
        return min((moment for moment in moments if moment is not None), default=None)
