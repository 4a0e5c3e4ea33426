"""Adding a person to the household, from any screen."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from doolhof.engine import Colour
from doolhof.household import saved_people
from doolhof.session.actions import Refusal
from doolhof.storage.files import new_id
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person
from doolhof.table.questions import YES, Question, Topic, only, yes_or_no
from doolhof.table.screens import Screen
from doolhof.table.state import TableState, too_late
from doolhof.text import names
from doolhof.text.language import _
from doolhof.text.words import name_key

_LONGEST_NAME = 26  # in a question's title


class NewPeople:
    def __init__(self, state: TableState) -> None:
        self._state = state

    def blank(self) -> Person:
        """With the pawn that the fewest have as their favourite."""
        favourites = Counter(each.colour for each in self._state.household().people)
        return Person(new_id(), "", min(Colour, key=lambda colour: favourites[colour]))

    def add(self, screen: Screen, person: Person, then: Callable[[str], None]) -> None:
        """`then` gets their id. If the name has scores, the screen is first asked whose they are. Raises `Refusal`."""
        household = self._state.household()
        known_id = household.known_id(person.name)
        playing = self._state.session.people if self._state.playing else ()
        namesakes = [
            each.id for each in playing if each.name and name_key(each.name) == name_key(person.name) and each.id
        ]
        if known_id is None and namesakes:  # they were named on the command line, and have no result yet
            person = person._replace(id=namesakes[0])
        if known_id is None or household.person(known_id):
            self._store(person, then)
            return
        title = _("Is this the same {name}?", name=names.shortened(household.names[known_id], (), _LONGEST_NAME))
        text = _("Someone of that name has played here before. If it is the same person, they keep their scores.")
        self._state.questions.ask(
            (Topic.SAME_PERSON, screen),
            Question(Topic.SAME_PERSON, title, text, yes_or_no(), only(screen)),
            lambda: screen.is_online,
            lambda _screen, key: self._store(person._replace(id=known_id) if key == YES else person, then),
        )

    def add_as_answer(self, screen: Screen, person: Person, question_number: int) -> None:
        """To the question who joins. Raises `Refusal`."""
        questions = self._state.questions
        if not any(
            (each.number, each.topic) == (question_number, Topic.WHO_JOINS) for each in questions.for_screen(screen)
        ):
            raise too_late()
        self.add(screen, person, partial(questions.answer, screen, question_number))

    def _store(self, person: Person, then: Callable[[str], None]) -> None:
        try:
            saved_people.add(person, self._state.household())
        except (saved_people.NameRefused, StoreError) as error:
            raise Refusal(str(error)) from None
        then(person.id)
