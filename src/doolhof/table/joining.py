"""The questions about coming and going: who joins and where, whether someone is back, and whether they have left."""

from dataclasses import replace
from functools import partial
from math import inf

from doolhof.record.someone import Someone
from doolhof.session.actions import Refusal
from doolhof.table.questions import YES, Answer, Question, Topic, only, yes_or_no
from doolhof.table.screens import Screen, SeatRequest
from doolhof.table.seating import Seating, nameless_person
from doolhof.table.state import Playing, TableState
from doolhof.text import words
from doolhof.text.language import _
from doolhof.text.names import short_names

LONG_OFFLINE = 60.0  # seconds without the mover's screen, after which the table is asked whether they have left
_NAMELESS = "nameless"


def what_leaving_means() -> str:
    return _("The computer plays on for them, and no secret card is shown. They can come back at any time.")


class Joining:
    def __init__(self, state: TableState, seating: Seating) -> None:
        self._state, self._seating = state, seating
        self._said_not_left_at = -inf

    # Who joins

    def ask_who_joins(self, asker: Screen, seat: int | None = None, *, onto: Screen | None = None) -> None:
        """They will play `onto` that screen, by default the asker's. A guest is never asked. Raises `Refusal`."""
        state, playing = self._state, self._state.now_playing
        self._seating.check_someone_may_join()
        seats = playing.session.may_be_joined
        if asker.is_guest or seat not in (None, *seats):
            raise Refusal(_("That seat is not free."))
        onto = onto or (state.screens.main if asker is state.screens.terminal else asker)
        if seat is not None or len(seats) == 1:
            self._ask_for_a_face(asker, seats[0] if seat is None else seat, onto)
            return
        answers = tuple(Answer(str(seat), self._name(seat), playing.session.players[seat]) for seat in seats)
        state.questions.ask(
            (Topic.WHO_JOINS, asker),
            Question(Topic.WHICH_SEAT, _("Someone joins"), _("In whose place?"), answers, only(asker)),
            lambda: state.playing is playing and playing.session.may_be_joined == seats,
            lambda _screen, key: self._ask_for_a_face(asker, int(key), onto),
        )

    def needs_a_yes(self, screen: Screen, seat: int, person: Someone | None) -> bool:
        """For a computer's seat. Not to go back where one left; nor, after a restart, to any screen at home."""
        left_from = self._state.now_playing.left_from.get(seat, None if screen.is_guest else screen)
        is_back = person is not None and person == self._seating.person_who_left(seat)
        return not (screen.is_host or screen is self._state.screens.main or (is_back and left_from is screen))

    def _ask_for_a_face(self, asker: Screen, seat: int, onto: Screen) -> None:
        """Whoever left that seat comes first, and then everyone who has no seat."""
        state, playing, session = self._state, self._state.now_playing, self._state.session
        seated = {each.id for each in session.people}
        dealt_to = [each for each in (session.game.players[seat],) if not each.bot]
        without_a_seat = (*dealt_to, *(person.player for person in state.household().people))
        faces = {each.id: each for each in [session.people[seat]] if seat in session.away}
        faces |= {each.id: each for each in without_a_seat if each.id not in seated}
        answers = [Answer(key, words.name(player), player) for key, player in faces.items()]
        answers.append(Answer(_NAMELESS, _("No name"), replace(session.people[seat], name="", bot=None, little=False)))

        def chosen(_screen: Screen, key: str) -> None:
            saved = state.household().person(key)
            if (player := faces.get(key) or (saved and saved.player)) is None and key != _NAMELESS:
                raise Refusal(_("That cannot be answered here."))
            person = Someone(player.id, player.name) if player else nameless_person()
            session.check_may_join(seat, person)
            if asker is onto and self.needs_a_yes(onto, seat, person):
                onto.request = SeatRequest((seat,), onto.is_shared and bool(state.seats_of(onto)), person)
            else:
                self._seating.give(onto, [seat], shared=onto.is_shared and bool(state.seats_of(onto)), person=person)

        text = _("They play on with this seat's cards and rules. A seat that someone else finishes counts for nobody.")
        title = _("Who takes {name}'s seat?", name=self._name(seat))
        question = Question(Topic.WHO_JOINS, title, text, tuple(answers), only(asker))
        state.questions.ask(
            (Topic.WHO_JOINS, asker),
            question,
            lambda: state.playing is playing and seat in session.may_be_joined and onto.goodbye is None,
            chosen,
        )

    # Who is back

    def ask_who_is_back(self) -> None:
        """When a saved game goes on."""
        playing = self._state.now_playing
        for seat in playing.session.may_be_joined:
            if seat in playing.session.away:
                title, text = _("Is {name} back?", name=self._name(seat)), _("If not, the computer plays for them.")
                question = Question(Topic.IS_BACK, title, text, yes_or_no(), self._plays_at_home)
                is_away = partial(self._is_away, playing, seat)
                self._state.questions.ask((Topic.IS_BACK, seat), question, is_away, partial(self._is_back, seat))

    def _is_away(self, playing: Playing, seat: int) -> bool:
        return self._state.playing is playing and seat in playing.session.may_be_joined

    def _is_back(self, seat: int, screen: Screen, key: str) -> None:
        if key == YES:
            is_page_for_several = screen.is_shared and screen is not self._state.screens.terminal
            self._seating.give(screen if is_page_for_several else self._state.screens.main, [seat], shared=True)

    # Who has left

    @property
    def next_question_at(self) -> float | None:
        """When the mover's screen will have been offline for long, if it is offline and nobody has been asked yet."""
        state = self._state
        mover = state.session.game.mover if state.playing else None
        screen = None if mover is None else state.screen_of(mover)
        if screen is None or screen.offline_since is None or state.questions.about(Topic.HAS_LEFT):
            return None
        return max(screen.offline_since, self._said_not_left_at) + LONG_OFFLINE

    def ask_if_long_offline(self) -> None:
        state = self._state
        if (due := self.next_question_at) is None or state.clock() < due:
            return
        playing, seat = state.now_playing, state.session.view().to_play
        screen, name = state.screen_of(seat), self._name(seat)

        def is_still_offline() -> bool:
            is_to_play = state.playing is playing and playing.session.game.mover == seat
            return is_to_play and screen is not None and state.screen_of(seat) is screen and not screen.is_online

        def answered(_screen: Screen, key: str) -> None:
            if key == YES:
                self._seating.leave(seat)
            else:
                self._said_not_left_at = state.clock()

        title, reminder = _("Has {name} left?", name=name), _("{name} has been offline for a minute.", name=name)
        question = Question(Topic.HAS_LEFT, title, what_leaving_means(), yes_or_no(), self._plays_at_home, reminder)
        state.questions.ask(Topic.HAS_LEFT, question, is_still_offline, answered)

    def _plays_at_home(self, screen: Screen) -> bool:
        return screen.is_host or (not screen.is_guest and bool(self._state.seats_of(screen)))

    def _name(self, seat: int) -> str:
        players = self._state.session.players
        return short_names(players)[players[seat].colour]
