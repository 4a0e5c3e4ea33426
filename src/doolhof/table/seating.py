"""Giving seats to screens and freeing them; and someone leaving to the computer, or joining in its place."""

from collections.abc import Collection
from dataclasses import replace

from doolhof.record.notes import Away
from doolhof.record.someone import Someone
from doolhof.session.actions import Change, Refusal
from doolhof.storage.files import new_id
from doolhof.storage.fingerprint import nameless_id
from doolhof.table.screens import Screen, keys_of
from doolhof.table.state import Activity, TableState, too_late
from doolhof.table.updates import Event
from doolhof.text import words
from doolhof.text.language import _


def nameless_person() -> Someone:
    return Someone(nameless_id(new_id()), "")


class Seating:
    """It does not ask whether a screen may have a seat: `Admission` does."""

    def __init__(self, state: TableState) -> None:
        self._state = state

    @property
    def on_the_main_screen(self) -> list[int]:
        """The people's seats that any other screen may take."""
        state = self._state
        return sorted({*state.seats_of(state.screens.main), *state.seats_of(state.screens.terminal)})

    @property
    def free_seats(self) -> list[int]:
        """Those, and the seats that the computer plays."""
        playing = self._state.playing
        computers = playing.session.may_be_joined if playing and playing.activity is Activity.GAME else []
        return sorted([*self.on_the_main_screen, *computers])

    def person_who_left(self, seat: int) -> Someone | None:
        person = self._state.session.people[seat]
        return Someone(person.id, person.name) if seat in self._state.session.away else None

    def person_named(self, name: str) -> Someone:
        """Whoever has that name: at this table, or else in the household. A nameless player goes by their pawn."""
        session, household = self._state.session, self._state.household()
        for player in (*session.people, *session.game.players):
            if not player.bot and words.name_key(words.name(player)) == words.name_key(name):
                return Someone(player.id, player.name)
        return household.someone_today(Someone("", name.strip())) if words.name_key(name) else nameless_person()

    def give(self, screen: Screen, seats: Collection[int], *, shared: bool, person: Someone | None = None) -> None:
        """A seat that the computer plays goes to `person`, or else to whoever left it. Raises `Refusal`."""
        state, session = self._state, self._state.session
        joining = {
            seat: person or self.person_who_left(seat) or nameless_person()
            for seat in seats
            if session.players[seat].bot
        }
        for seat, each in joining.items():
            session.check_may_join(seat, each)
        if not state.seats_of(screen) and screen is not state.screens.main:
            state.screens.let_go(screen)  # of anyone from an earlier game
        screen.is_shared = shared or screen is state.screens.main or len({*seats, *state.seats_of(screen)}) > 1
        screen.request, screen.watches, screen.was_freed = None, False, False
        moving = [seat for seat in seats if seat not in joining and state.screen_of(seat) is not screen]
        for seat in moving:
            self._move(seat, screen)
        if moving:
            names = words.names(session.players[seat] for seat in moving)
            on_phone = _("{name} has joined by phone.", name=names)
            self._tell(_("On a shared screen: {list}.", list=names) if screen.is_shared else on_phone)
        for seat, each in joining.items():
            self._join(seat, each, screen)

    def join(self, seat: int, person: Someone | None = None) -> None:
        """On the main screen."""
        self.give(self._state.screens.main, [seat], shared=True, person=person)

    def make_main(self, screen: Screen) -> None:
        """It takes everyone who has no screen of their own, in later games too."""
        state = self._state
        state.screens.main, screen.is_shared, screen.was_freed = screen, True, False
        names = words.names(state.session.players[seat] for seat in state.seats_of(screen))
        self._tell(_("On a shared screen: {list}.", list=names) if names else "")

    def free(self, screen: Screen, *, by_itself: bool = False) -> None:
        """Its people go to the main screen, or from that to the terminal."""
        state = self._state
        names = words.names(state.session.players[seat] for seat in state.seats_of(screen))
        state.screens.let_go(screen)
        screen.was_freed, screen.watches, screen.is_shared = not by_itself, False, screen is state.screens.terminal
        is_for_keyboard = names and state.screens.main is state.screens.terminal
        self._tell(_("At the keyboard again: {list}.", list=names) if is_for_keyboard else "")

    def leave(self, seat: int) -> None:
        """The computer plays this seat from now on. Raises `Refusal`."""
        state, screen = self._state, self._state.screen_of(seat)
        if state.now_playing.activity is not Activity.GAME:
            raise too_late()
        if screen and seat in state.session.may_leave:
            state.now_playing.left_from[seat] = screen
            state.screens.hold(state.screens.main, state.key_of(seat))
        state.session.leave(seat, Away.KEYBOARD if screen is state.screens.terminal else Away.PHONE)

    def check_someone_may_join(self) -> None:
        if not set(self._state.session.may_be_joined).intersection(self.free_seats):
            raise Refusal(
                _(
                    "Whoever joins takes a seat that the computer plays, and this game has none. "
                    "Someone can leave first, or you can start a new game."
                )
            )

    def _move(self, seat: int, screen: Screen) -> None:
        """A card that has been on someone else's phone has been seen."""
        state, key, before = self._state, self._state.key_of(seat), self._state.screen_of(seat)
        if state.now_playing.last_phones.pop(key, screen) is not screen:
            self._note_card_seen(seat)
        self._hold(screen, key)
        if before and before is not state.screens.main and not state.seats_of(before):
            before.was_freed = True

    def _join(self, seat: int, person: Someone, screen: Screen) -> None:
        """The screen holds them before they join, so that no other screen gets their card."""
        state, people = self._state, list(self._state.session.people)
        is_same_screen = state.now_playing.left_from.pop(seat, screen) is screen  # after a restart, any screen is
        if not (is_same_screen and person == self.person_who_left(seat)):
            self._note_card_seen(seat)
        people[seat] = replace(people[seat], id=person.id)
        self._hold(screen, keys_of(people)[seat])
        state.session.join(seat, person)

    def _hold(self, screen: Screen, key: str) -> None:
        self._state.screens.hold(screen, key)
        if not screen.is_shared:
            self._state.now_playing.last_phones[key] = screen

    def _note_card_seen(self, seat: int) -> None:
        state = self._state
        if seat not in state.now_playing.with_open_cards and state.session.view().seats[seat].left:
            state.session.note_card_seen(seat)

    def _tell(self, notice: str) -> None:
        terminal = self._state.screens.terminal
        self._state.tell(Event(Change.SCREENS, (notice,) if notice else (), only_for=terminal))
