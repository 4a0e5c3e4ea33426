"""The questions that are open, and who may answer each. A question closes when its subject changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure
from doolhof.session.actions import Refusal
from doolhof.table.screens import Screen
from doolhof.text.language import _

YES, NO = "yes", "no"

_numbers = count(1)


class Topic(Enum):
    TAKE_BACK = auto()  # does everyone at the screen that asked agree?
    OWN_TURN_TAKEN_BACK = auto()  # does this guest agree too?
    WAITING_FOR_GUESTS = auto()  # its only answer cancels the take-back
    IS_BACK = auto()
    HAS_LEFT = auto()
    VISITOR = auto()  # is this screen let in, and does it get those seats?
    WHICH_SEAT = auto()
    WHO_JOINS = auto()  # besides its answers, it takes the id of a person who has just been added
    SAME_PERSON = auto()
    WHO_STILL_PLAYS = auto()
    STOP = auto()  # may an unfinished game be left for the start screen?
    CONFIRM = auto()  # did this screen mean what it chose?


_ABOUT_A_TAKE_BACK = (Topic.TAKE_BACK, Topic.OWN_TURN_TAKEN_BACK, Topic.WAITING_FOR_GUESTS)


class Answer(NamedTuple):
    key: str
    label: str
    player: Player | None = None  # whose face goes with it


def yes_or_no(yes: str = "") -> tuple[Answer, ...]:
    return Answer(YES, yes or _("Yes")), Answer(NO, _("No"))


def only(asker: Screen) -> Callable[[Screen], bool]:
    return lambda screen: screen is asker


@dataclass(frozen=True)
class Question:
    topic: Topic
    title: str
    text: str
    answers: tuple[Answer, ...]
    may_answer: Callable[[Screen], bool] = field(compare=False)
    reminder: str = ""  # if it has one, it waits until someone opens it. Otherwise it is put at once
    treasures: tuple[Treasure, ...] = ()  # of the visitor that it is about
    needs_care: bool = False  # whether a key that was meant for something else must not answer it
    number: int = field(default_factory=_numbers.__next__, compare=False)


class _Open(NamedTuple):
    question: Question
    still_holds: Callable[[], bool]
    carry_out: Callable[[Screen, str], None]


class Questions:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._open: dict[Hashable, _Open] = {}  # by subject, the oldest first

    def ask(
        self,
        subject: Hashable,
        question: Question,
        still_holds: Callable[[], bool],
        carry_out: Callable[[Screen, str], None],
    ) -> None:
        """It takes the place of another question on that subject. One that is the same stays open as it is."""
        if self.about(subject) != question:
            self._open[subject] = _Open(question, still_holds, carry_out)
            self._changed()

    def confirm(
        self,
        screen: Screen,
        title: str,
        text: str,
        *,
        yes: str = "",
        still_holds: Callable[[], bool],
        then: Callable[[], None],
    ) -> None:
        """Ask that screen whether it meant what it chose. `then` is called after a yes."""
        question = Question(Topic.CONFIRM, title, text, yes_or_no(yes), only(screen))
        self.ask((Topic.CONFIRM, screen), question, still_holds, lambda _screen, key: then() if key == YES else None)

    def about(self, subject: Hashable) -> Question | None:
        return entry.question if (entry := self._still_open().get(subject)) else None

    def for_screen(self, screen: Screen) -> list[Question]:
        """The oldest first, except one that comes up in answering another."""
        questions = (each.question for each in self._still_open().values() if each.question.may_answer(screen))
        return sorted(questions, key=lambda question: question.topic is not Topic.SAME_PERSON)

    def is_open(self, question: Question) -> bool:
        return any(each.question is question for each in self._still_open().values())

    @property
    def is_take_back_open(self) -> bool:
        return self._is_any_about(*_ABOUT_A_TAKE_BACK)

    @property
    def hold_up_the_computer(self) -> bool:
        return self._is_any_about(*_ABOUT_A_TAKE_BACK, Topic.IS_BACK)

    def _is_any_about(self, *topics: Topic) -> bool:
        return any(each.question.topic in topics for each in self._still_open().values())

    def answer(self, screen: Screen, number: int, key: str | None) -> None:
        """Without a `key`, the question is closed unanswered, unless it can wait. Raises `Refusal`."""
        found = (item for item in self._still_open().items() if item[1].question.number == number)
        if (item := next(found, None)) is None:
            raise Refusal(_("Too late: the game has moved on."))
        subject, (question, _still_holds, carry_out) = item
        is_known = key is None or key in (each.key for each in question.answers) or question.topic is Topic.WHO_JOINS
        if not (question.may_answer(screen) and is_known):
            raise Refusal(_("That cannot be answered here."))
        if key is None and question.reminder:
            return
        del self._open[subject]
        try:
            if key is not None:
                carry_out(screen, key)
        finally:
            self._changed()

    def _still_open(self) -> dict[Hashable, _Open]:
        self._open = {subject: each for subject, each in self._open.items() if each.still_holds()}
        return self._open
