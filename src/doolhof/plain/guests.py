"""The commands of `--plain` for a link to another house, and for anyone who asks to join."""

from collections.abc import Callable, Iterator
from math import inf

from doolhof.plain.lines import ask_yes_or_no, say
from doolhof.plain.parsing import accepted_words, mentions
from doolhof.plain.seat_changes import command_and_rest, seat_and_newcomer
from doolhof.session.actions import Refusal
from doolhof.table.screens import Place, Screen
from doolhof.text import words
from doolhof.text.language import N_, _
from doolhof.web.front_end import FrontEnd
from doolhof.web.hosting import HostingError
from doolhof.web.listeners import Listeners
from doolhof.web.server import tunnel

_ADMIT, _REFUSE, _INVITE, _WITHDRAW = N_("admit"), N_("refuse"), N_("invite"), N_("withdraw")
_TYPING_TIME = 3.0  # seconds: an answer that comes this soon after another visitor has gone was meant for that one


class PlainGuests:
    """Visitors are announced and answered one at a time."""

    def __init__(self, listeners: Listeners, front_end: FrontEnd, lines: Iterator[str]) -> None:
        self._listeners, self._front_end, self._lines = listeners, front_end, lines
        self._table, self._admission = front_end.table, front_end.table.admission
        self._link_said = ""
        self._announced: tuple[Screen, object] | None = None  # a visitor, and the seats that they ask for
        self._replaced_at = -inf

    def say_news(self) -> None:
        link = self._listeners.link
        if (news := "" if link is None else _link_sentence(link.url) if link.url else link.status) != self._link_said:
            self._link_said = news
            say(news)
        visitor = next(iter(self._admission.waiting), None)
        if (asking := (visitor, visitor.request) if visitor else None) != self._announced:
            self._replaced_at = self._table.clock() if self._announced else self._replaced_at
            self._announced = asking
            say(self._question(visitor) if visitor else "")

    def _question(self, visitor: Screen) -> str:
        question = self._table.questions.about(visitor)
        assert question is not None
        who = words.labelled(question.title, visitor.treasure_names) if visitor.treasures else question.title
        asks = question.text
        if visitor.is_guest and not visitor.request and self._table.playing:
            players = self._table.session.players
            example = f"{_(_ADMIT)} {words.name(players[(*self._admission.seats_for(visitor), 0)[0]])}"
            asks = _("Ask whether they see these two treasures. To give them a seat, type: {example}.", example=example)
        return f"{who}. {asks} {_('Type {yes} or {no}.', yes=_(_ADMIT), no=_(_REFUSE))}"

    def describe(self) -> list[str]:
        url = self._listeners.link_url
        return [_link_sentence(url) if url else "", *map(self._admission.describe, self._admission.guests)]

    def help(self) -> str:
        commands = ", ".join(map(_, (_INVITE, _ADMIT, _REFUSE, _WITHDRAW)))
        return words.labelled(commands, _("make a link for a guest, let them in, send them away, and close the link."))

    def handle(self, line: str) -> bool:
        """False for any other line."""
        first, rest = command_and_rest(line)
        commands: dict[str, Callable[[], None]] = {
            _ADMIT: lambda: self._admit(rest),
            _REFUSE: lambda: self._refuse(rest),
            _INVITE: self._invite,
            _WITHDRAW: self._withdraw,
        }
        command = next((each for word, each in commands.items() if first in accepted_words(word)), None)
        if command:
            command()
        return command is not None

    def _to_answer(self) -> Screen | None:
        if self._table.clock() < self._replaced_at + _TYPING_TIME and self._admission.waiting:
            self._replaced_at = -inf
            raise Refusal(_("Someone else is waiting now. Please answer again."))
        self._announced = None
        return next(iter(self._admission.waiting), None)

    def _admit(self, seat_name: str) -> None:
        """With a seat's name and nobody waiting, the seat goes to the only guest who has none, or to the only guest."""
        table, admission = self._table, self._admission
        guests = [each for each in admission.guests if not table.seats_of(each)] or admission.guests
        visitor = next(iter(admission.waiting), guests[0] if seat_name and len(guests) == 1 else None)
        if visitor is None:
            raise Refusal(_("Nobody is waiting. A guest asks for a seat by tapping its name."))
        seats, person = (visitor.request.seats, visitor.request.person) if visitor.request else ((), None)
        if seat_name:
            seat, person = seat_and_newcomer(table, seat_name, admission.seats_for(visitor), _(_ADMIT))
            seats = (seat,)
        admission.admit(self._to_answer() or visitor, seats, person)
        say(_("Admitted."))

    def _refuse(self, name: str) -> None:
        """With the name of a guest's seat or treasure, that guest is sent away."""
        if not name and (visitor := self._to_answer()):
            self._admission.refuse(visitor)
        else:
            self._admission.send_away(self._guest_named(name))
        say(_("Refused."))

    def _guest_named(self, line: str) -> Screen:
        table, matches = self._table, {}
        for guest in self._admission.guests:
            players = (words.name(table.session.players[seat]) for seat in table.seats_of(guest))
            matches[guest] = sum(mentions(line, each) for each in (*map(words.treasure, guest.treasures), *players))
        best = [guest for guest, count in matches.items() if count == max(matches.values()) > 0]
        if not best:
            raise Refusal(_("To send a guest away, add the name of their seat or of a treasure."))
        if len(best) > 1:
            examples = (f"{_(_REFUSE)} {' '.join(map(words.treasure, guest.treasures))}" for guest in best)
            raise Refusal(_("Which guest? Type one of these: {list}.", list=", ".join(examples)))
        return best[0]

    def _invite(self) -> None:
        listeners = self._listeners
        if listeners.link:
            self._link_said = ""
        elif not (listeners.public_url or tunnel.is_installed()):
            say(tunnel.how_to_get_it())
        elif listeners.public_url or ask_yes_or_no(tunnel.what_it_means(), self._lines):
            try:
                listeners.listen(
                    Place.FAR_AWAY, self._front_end, lambda why: say(f"{_('There is no link for guests.')} {why}")
                )
            except HostingError as error:
                raise Refusal(str(error)) from None

    def _withdraw(self) -> None:
        self._listeners.withdraw_link()
        say(_("There is no link for guests."))


def _link_sentence(url: str) -> str:
    return _("For a guest in another house, the link is {address}", address=url)
