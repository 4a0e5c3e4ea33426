"""The commands of `--plain` for a link to another house, and for anyone who asks to join."""

import time
from collections.abc import Callable, Iterator
from math import inf

from doolhof.phones import tunnel
from doolhof.phones.hosting import HostingError
from doolhof.phones.options import FrontEnd, PhoneOptions
from doolhof.phones.pages import Via
from doolhof.phones.seats import PhoneSeats
from doolhof.phones.visitors import Visitor
from doolhof.plain.lines import ask_yes_or_no, say
from doolhof.plain.parsing import accepted_words, mentions
from doolhof.plain.seat_changes import command_and_rest, seat_and_newcomer
from doolhof.session.actions import Refusal
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.language import N_, _

_ADMIT, _REFUSE, _INVITE, _WITHDRAW = N_("admit"), N_("refuse"), N_("invite"), N_("withdraw")
_TYPING_TIME = 3.0  # seconds: an answer that comes this soon after another visitor has gone was meant for that one


class PlainGuests:
    """Visitors are announced and answered one at a time."""

    def __init__(self, options: PhoneOptions, seats: PhoneSeats, front_end: FrontEnd, lines: Iterator[str]) -> None:
        self._options, self._seats, self._front_end, self._lines = options, seats, front_end, lines
        self._link_said = ""
        self._announced: tuple[str, object] | None = None  # the secret of a visitor, and the seats that they ask for
        self._replaced_at = -inf

    def say_news(self, session: Session) -> None:
        options = self._options
        if (link := options.link_url or (options.tunnel.progress if options.tunnel else "")) != self._link_said:
            self._link_said = link
            say(_("For a guest in another house, the link is {address}", address=link) if options.link_url else link)
        visitor = next(iter(self._seats.waiting), None)
        if (asking := (visitor.secret, visitor.wants) if visitor else None) != self._announced:
            self._replaced_at = time.monotonic() if self._announced else self._replaced_at
            self._announced = asking
            say(self._question(session, visitor) if visitor else "")

    def _question(self, session: Session, visitor: Visitor) -> str:
        who = words.labelled(_("A guest"), visitor.treasure_names) if visitor.treasures else _("A phone at home")
        if visitor.wants:
            names = words.names(player for player in session.players if player.colour in visitor.wants)
            asks = _("They ask to play as {list}, and will see that card.", list=names)
        else:
            example = f"{_(_ADMIT)} {words.name((*self._seats.showing.seats_to_take, *session.players)[0])}"
            asks = _("Ask whether they see these two treasures. To give them a seat, type: {example}.", example=example)
        return f"{who}. {asks} {_('Type {yes} or {no}.', yes=_(_ADMIT), no=_(_REFUSE))}"

    def describe(self) -> list[str]:
        link = (
            [_("For a guest in another house, the link is {address}", address=url)]
            if (url := self._options.link_url)
            else []
        )
        guests = [each for each in self._seats.visitors if each.treasures and not each.waiting_page]
        seats = (words.names(self._seats.players_of(guest)) or _("watching") for guest in guests)
        return [*link, *(words.labelled(guest.treasure_names, each) for guest, each in zip(guests, seats, strict=True))]

    def help(self) -> str:
        commands = ", ".join(map(_, (_INVITE, _ADMIT, _REFUSE, _WITHDRAW)))
        return words.labelled(commands, _("make a link for a guest, let them in, send them away, and close the link."))

    def handle(self, session: Session, line: str) -> bool:
        """False for any other line."""
        first, rest = command_and_rest(line)
        commands: dict[str, Callable[[], None]] = {
            _ADMIT: lambda: self._admit(session, rest),
            _REFUSE: lambda: self._refuse(rest),
            _INVITE: self._invite,
            _WITHDRAW: self._withdraw,
        }
        command = next((each for word, each in commands.items() if first in accepted_words(word)), None)
        if command:
            command()
        return command is not None

    def _to_answer(self) -> Visitor | None:
        if time.monotonic() < self._replaced_at + _TYPING_TIME and self._seats.waiting:
            self._replaced_at = -inf
            raise Refusal(_("Someone else is waiting now. Please answer again."))
        self._announced = None
        return next(iter(self._seats.waiting), None)

    def _admit(self, session: Session, seat_name: str) -> None:
        """With a seat's name and nobody waiting, the seat goes to the only guest who has none, or to the only guest."""
        seats = self._seats
        guests = [each for each in seats.visitors if each.treasures]
        guests = [each for each in guests if not seats.players_of(each)] or guests
        free = [session.players.index(player) for player in seats.showing.seats_to_take]
        seat, name = seat_and_newcomer(session, seat_name, free, _(_ADMIT)) if seat_name else (None, None)
        visitor = self._to_answer() or (guests[0] if seat_name and len(guests) == 1 else None)
        if visitor is None:
            raise Refusal(_("Nobody is waiting. A guest asks for a seat by tapping its name."))
        seats.admit(visitor, visitor.wants if seat is None else [session.players[seat].colour], name)
        say(_("Admitted."))

    def _refuse(self, name: str) -> None:
        """With the name of a guest's seat or treasure, that guest is sent away."""
        seats = self._seats
        if not name and (visitor := self._to_answer()):
            seats.refuse(visitor)
            say(_("Refused."))
            return
        named = [
            guest
            for guest in seats.visitors
            for each in (*map(words.treasure, guest.treasures), *map(words.name, seats.players_of(guest)))
            if guest.treasures and name and mentions(name, each)
        ]
        if not named:
            raise Refusal(_("To send a guest away, add the name of their seat or of a treasure."))
        seats.send_away(max(named, key=named.count))
        say(_("Refused."))

    def _invite(self) -> None:
        options = self._options
        if options.link:
            self._link_said = ""
        elif not tunnel.is_installed():
            say(tunnel.how_to_get_it())
        elif ask_yes_or_no(tunnel.what_it_means(), self._lines):
            try:
                options.listen(Via.LINK, self._front_end)
            except HostingError as error:
                raise Refusal(str(error)) from None
            options.start_tunnel(self._front_end.post, lambda why: say(f"{_('There is no link for guests.')} {why}"))

    def _withdraw(self) -> None:
        self._options.withdraw_link()
        say(_("There is no link for guests."))
