"""Screens that come and go, and the yes that some need: to be let in, or to get a seat."""

import random
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from operator import attrgetter

from doolhof.engine import Treasure
from doolhof.record.someone import Someone
from doolhof.session.actions import Refusal
from doolhof.storage.files import new_id
from doolhof.table.joining import Joining
from doolhof.table.questions import NO, YES, Answer, Question, Topic, only, yes_or_no
from doolhof.table.screens import Goodbye, Place, Screen, SeatRequest
from doolhof.table.seating import Seating
from doolhof.table.state import TableState, not_on_this_screen, too_late
from doolhof.table.updates import Event
from doolhof.text import words
from doolhof.text.language import _
from doolhof.text.names import short_names

MOST_WAITING = 3  # visitors who are not admitted yet
WAITING_TIME = 120.0  # seconds
WATCH, SOMEONE_ELSE, SEND_AWAY = "watch", "someone else", "send away"


class Admission:
    def __init__(self, state: TableState, seating: Seating, joining: Joining) -> None:
        self._state, self._seating, self._joining = state, seating, joining
        self._treasure_seed = new_id()
        self._own_address_is_used = False  # other accounts on this computer can read it, so only the first is trusted
        state.listeners.append(self._ask_the_hosts)

    @property
    def guests(self) -> list[Screen]:
        """Those who are waiting to be let in too."""
        return [screen for screen in self._state.screens if screen.is_guest]

    @property
    def waiting(self) -> list[Screen]:
        return [screen for screen in self._state.screens if screen.request or not screen.is_admitted]

    def describe(self, guest: Screen) -> str:
        """Their two treasures, and what they are doing."""
        players = words.names(self._state.session.players[seat] for seat in self._state.seats_of(guest))
        if guest in self.waiting:
            status = _("waiting for you")
        elif guest.is_online:
            status = players or _("watching")
        else:
            status = f"{players} ({_('offline')})" if players else _("offline")
        return words.labelled(guest.treasure_names, status)

    # Screens come and go

    def arrive(self, place: Place, browser_id: str) -> Screen | None:
        """That browser's screen. None for a visitor who cannot wait now."""
        screens = self._state.screens
        if screen := screens.find(place, browser_id):
            return screen
        if place is Place.HOME or (place is Place.COMPUTER and not self._own_address_is_used):
            self._own_address_is_used |= place is Place.COMPUTER
            return screens.add(browser_id, Screen(place))
        treasures = tuple(random.Random(self._treasure_seed + browser_id).sample(list(Treasure), 2))
        if any(set(each.treasures) == set(treasures) for each in self._visitors):
            return None
        if len(self._visitors) >= MOST_WAITING:
            if (offline := next((each for each in self._visitors if not each.is_online), None)) is None:
                return None
            self.send_away(offline, Goodbye.TIMED_OUT)
        waits_until = self._state.clock() + WAITING_TIME
        return screens.add(browser_id, Screen(place, is_admitted=False, treasures=treasures, waits_until=waits_until))

    @property
    def _visitors(self) -> list[Screen]:
        return [screen for screen in self._state.screens if not screen.is_admitted]

    @property
    def next_time_out(self) -> float | None:
        return min((screen.waits_until for screen in self._visitors), default=None)

    def end_long_waits(self) -> None:
        """A visitor stays on the list while they are offline: they may have switched to a call with the table."""
        for screen in self._visitors:
            if screen.waits_until <= self._state.clock():
                self.send_away(screen, Goodbye.TIMED_OUT)

    def set_online(self, screen: Screen, *, online: bool) -> None:
        if online != screen.is_online:
            screen.offline_since = None if online else self._state.clock()
            self._state.tell_news()

    def has_gone(self, screen: Screen) -> None:
        """Its last page has closed. It is remembered only if it has something to come back to."""
        state = self._state
        has_left_a_seat = state.playing is not None and screen in state.playing.left_from.values()
        screen.request = screen.request if screen.is_guest else None
        if screen.place is Place.HOME and not (has_left_a_seat or state.screens.holds_anyone(screen)):
            state.screens.remove(screen)
        state.tell_news()

    def share(self, screen: Screen) -> None:
        """It becomes the main screen, unless another page is that and is still there. Raises `Refusal`."""
        screens = self._state.screens
        if screen.is_guest or (screens.holds_anyone(screen) and not screen.is_shared):
            raise not_on_this_screen()
        screen.is_shared = True
        if screens.main is screens.terminal or not screens.main.is_online:
            self._seating.make_main(screen)
        self._state.tell_news()

    def share_between_games(self, screen: Screen) -> None:
        """During a game, a screen is shared by taking seats. Raises `Refusal`."""
        if self._state.playing:
            raise too_late()
        self.share(screen)

    def offline_screen_for(self, screen: Screen) -> Screen | None:
        """The mover's screen, if that is offline and this one may take its people over."""
        state = self._state
        mover = state.session.game.mover if state.playing and screen.is_host else None
        theirs = None if mover is None else state.screen_of(mover)
        return theirs if theirs and not theirs.is_online and (screen.is_shared or not state.seats_of(screen)) else None

    def take_over_offline_screen(self, screen: Screen) -> None:
        """Raises `Refusal`."""
        if (offline := self.offline_screen_for(screen)) is None:
            raise too_late() if screen.is_host else not_on_this_screen()
        seats = self._state.seats_of(offline)
        self._seating.free(offline)
        self.share(screen)
        self._seating.give(screen, seats, shared=True)

    def send_away(self, screen: Screen, why: Goodbye | None = None) -> None:
        screen.goodbye = why or (Goodbye.SENT_AWAY if screen.is_admitted else Goodbye.REFUSED)
        self._seating.free(screen)
        self._state.screens.remove(screen)
        self._state.tell_news()

    def close(self, place: Place) -> None:
        """No screen can come from there any more."""
        for screen in self._state.screens:
            if screen.place is place:
                self.send_away(screen, Goodbye.CLOSED)
        self._own_address_is_used &= place is not Place.COMPUTER
        self._state.tell_news()

    # A screen asks for seats

    def sit(self, screen: Screen, seats: Collection[int], *, shared: bool) -> None:
        """As the people whose seats those are. Raises `Refusal`."""
        state, held = self._state, self._state.seats_of(screen)
        new = tuple(seat for seat in seats if seat not in held)
        if not new:  # a double tap
            return
        if not set(new) <= set(self._seating.free_seats) or (held and not screen.is_shared):
            raise Refusal(_("That seat is not free."))
        nobodys = [seat for seat in new if state.session.people[seat].bot]
        if nobodys and not screen.is_guest:
            if len(new) > len(nobodys):
                self.sit(screen, set(new) - set(nobodys), shared=shared)
            self._joining.ask_who_joins(screen, nobodys[0])
        elif any(self._needs_a_yes(screen, seat) for seat in new):
            screen.request = SeatRequest(new, shared)
            state.tell_news()
        else:
            is_back = all(seat in state.session.away for seat in new)
            self._seating.give(screen, new, shared=shared or (is_back and screen.is_shared))

    def _needs_a_yes(self, screen: Screen, seat: int) -> bool:
        if self._state.session.players[seat].bot:
            return self._joining.needs_a_yes(screen, seat, self._seating.person_who_left(seat))
        return screen.is_guest

    # The table answers

    def seats_for(self, guest: Screen) -> list[int]:
        """That the table can give them: also another guest's, who may be the same person in another browser."""
        state = self._state
        others = [seat for each in self.guests if each is not guest for seat in state.seats_of(each)]
        return sorted([*self._seating.free_seats, *others])

    def admit(self, screen: Screen, seats: Collection[int] = (), person: Someone | None = None) -> None:
        """Let it in, and give it those seats. Without any, it watches. Raises `Refusal`."""
        if screen.goodbye or not set(seats) <= set(self.seats_for(screen)):
            raise Refusal(_("They are no longer waiting.") if screen.goodbye else _("That seat is not free."))
        request = screen.request
        if seats:
            self._seating.give(screen, seats, shared=bool(request and request.shared), person=person)
        is_own_browser = screen.place is Place.COMPUTER and not screen.is_admitted
        screen.is_admitted, screen.request = True, None
        screen.watches = screen.is_guest and not self._state.seats_of(screen)
        if is_own_browser and not seats:
            self.share(screen)
        self._state.tell_news()

    def refuse(self, screen: Screen) -> None:
        """No to what it is waiting for."""
        if screen.is_admitted:
            screen.request = None
            self._state.tell_news(_("The table has said no."), only_for=screen)
        else:
            self.send_away(screen)

    def ask_about(self, asker: Screen, guest: Screen) -> None:
        """Put the question about a guest to that screen now, whether or not they are waiting."""
        answers = (*self._seat_answers(guest), Answer(SEND_AWAY, _("Send away")))
        text = _("Give them a seat, or send them away.")
        question = Question(Topic.VISITOR, _("A guest"), text, answers, only(asker), treasures=guest.treasures)
        if guest in self.waiting:
            question = replace(self._question(guest), may_answer=only(asker), reminder="")
        playing, status = self._state.playing, (guest.is_admitted, guest.request)
        self._state.questions.ask(
            (Topic.VISITOR, asker),
            question,
            lambda: (
                self._state.playing is playing
                and guest.goodbye is None
                and (guest.is_admitted, guest.request) == status
            ),
            partial(self._answered, guest),
        )

    def _ask_the_hosts(self, _event: Event) -> None:
        """There is one question for each screen that waits, and its answers follow the seats."""
        for screen in self._state.screens:
            if screen.request and not set(screen.request.seats) <= set(self._seating.free_seats):
                screen.request = None
        for screen in self.waiting:
            is_waiting = partial(self._is_waiting, screen, screen.request, self._state.playing)
            self._state.questions.ask(screen, self._question(screen), is_waiting, partial(self._answered, screen))

    def _is_waiting(self, screen: Screen, request: SeatRequest | None, playing: object) -> bool:
        return screen in self.waiting and screen.request == request and self._state.playing is playing

    def _question(self, screen: Screen) -> Question:
        if request := screen.request:
            text, answers = self._what_is_asked(request), yes_or_no()
        elif screen.place is Place.COMPUTER:
            text = _("It could then do all that this screen can. Say yes only if you see these two treasures in it.")
            answers = yes_or_no()
        else:
            text = _("Ask whether they see these two treasures. If so, give them a seat, or let them watch.")
            answers = (*self._seat_answers(screen), Answer(WATCH, _("Just watch")), Answer(NO, _("Refuse")))
        if screen.is_guest and screen.is_admitted:
            answers = (*answers, Answer(SEND_AWAY, _("Send away")))
        titles = {Place.FAR_AWAY: _("A guest"), Place.COMPUTER: _("Another browser on this computer")}
        title, is_host = titles.get(screen.place, _("A screen at home")), attrgetter("is_host")
        reminder = _("Someone asks to join.")
        return Question(Topic.VISITOR, title, text, answers, is_host, reminder, screen.treasures, needs_care=True)

    def _what_is_asked(self, request: SeatRequest) -> str:
        session, seat, person = self._state.session, request.seats[0], request.person
        names = words.names(session.players[seat] for seat in request.seats)
        if person is None or person.id == session.people[seat].id:
            return _("Someone asks to play as {list}, and will see that card.", list=names)
        name = person.name or _("Someone else")
        return _("{name} asks for the seat of {list}, and will see that card.", name=name, list=names)

    def _seat_answers(self, guest: Screen) -> list[Answer]:
        if self._state.playing is None:
            return []
        session = self._state.session
        names, seats = short_names(session.players), self.seats_for(guest)
        answers = [Answer(str(seat), names[session.players[seat].colour], session.people[seat]) for seat in seats]
        return [*answers, Answer(SOMEONE_ELSE, _("Someone else"))] if session.away.intersection(seats) else answers

    def _answered(self, screen: Screen, host: Screen, key: str) -> None:
        request = screen.request
        if key == NO:
            self.refuse(screen)
        elif key == SEND_AWAY:
            self.send_away(screen)
        elif key == WATCH or (key == YES and request is None):
            self.admit(screen)
        elif key == SOMEONE_ELSE:
            self.admit(screen)
            self._joining.ask_who_joins(host, onto=screen)
        else:
            seats, person = (request.seats, request.person) if request and key == YES else ((int(key),), None)
            nobodys = [] if person else [seat for seat in seats if self._state.session.people[seat].bot]
            self.admit(screen, [seat for seat in seats if seat not in nobodys], person)
            if nobodys:
                self._joining.ask_who_joins(host, nobodys[0], onto=screen)
