"""The commands `away` and `join` of `--plain`."""

import re
from collections.abc import Sequence

from doolhof.plain.parsing import accepted_words, words_in
from doolhof.plain.player_names import seats_named
from doolhof.record.someone import Someone
from doolhof.session.actions import Refusal
from doolhof.session.session import Session
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import N_, _

_AWAY, _JOIN, _FOR = N_("away"), N_("join"), N_("for")


def handle(table: Table, line: str) -> bool:
    """False for any other line."""
    first, rest = command_and_rest(line)
    if first in accepted_words(_AWAY):
        table.seating.leave(one_seat(table.session, rest, table.session.may_leave, _(_AWAY)))
    elif first in accepted_words(_JOIN):
        table.seating.check_someone_may_join()
        table.seating.join(*seat_and_newcomer(table, rest, table.session.may_be_joined, _(_JOIN)))
    else:
        return False
    return True


def command_and_rest(line: str) -> tuple[str, str]:
    """A question is no command."""
    first, _space, rest = line.partition(" ")
    return "" if "?" in line else " ".join(words_in(first)), rest.strip()


def one_seat(session: Session, name: str, among: list[int], command: str, more_examples: Sequence[str] = ()) -> int:
    if len(named := seats_named(name, session.players).intersection(among)) == 1:
        return named.pop()
    if not among:
        raise Refusal(_("There is no seat for that now."))
    examples = [f"{command} {words.name(session.players[seat])}" for seat in among]
    raise Refusal(_("Which seat? Type one of these: {list}.", list=", ".join([*examples, *more_examples])))


def seat_and_newcomer(table: Table, text: str, among: list[int], command: str) -> tuple[int, Someone | None]:
    """From "Anna", or from "Oma for Anna"."""
    session = table.session
    for seat in among:  # "Anna" still finds her seat after someone else has played in it
        dealt_to = session.game.players[seat]
        if session.handovers[seat].taken_by and not dealt_to.bot and table.seating.person_named(text).id == dealt_to.id:
            return seat, table.seating.person_named(text)
    *newcomer, seat_name = re.split(rf"(?i)\s+(?:{_FOR}|{_(_FOR)})\s+", text, maxsplit=1)
    takeovers = [
        f"{command} Sam {_(_FOR)} {words.name(session.players[seat])}"
        for seat in among
        if seat in session.may_be_joined
    ]
    seat = one_seat(session, seat_name, among, command, takeovers[:1])
    return seat, table.seating.person_named(words.as_name(newcomer[0])) if newcomer else None


def help_lines(table: Table) -> list[str]:
    name = words.name(table.session.players[0])
    return [
        words.labelled(f"{_(_AWAY)} {name}", _("someone leaves, and the computer plays for them.")),
        words.labelled(
            f"{_(_JOIN)} {name}, {_(_JOIN)} Sam {_(_FOR)} {name}", _("they are back; or someone else takes that seat.")
        ),
    ]


def who_is_away(table: Table) -> list[str]:
    names = [words.name(table.session.players[seat]) for seat in sorted(table.session.away)]
    if table.seats.everyone_is_away:
        return [
            _("Everyone is away. The game waits."),
            _("To come back, type: {example}", example=f"{_(_JOIN)} {names[0]}"),
        ]
    return [_("Away: {list}.", list=", ".join(names))] if names else []


def how_to_let_the_mover_leave(session: Session) -> str:
    example = f"{_(_AWAY)} {words.name(session.players[session.view().to_play])}"
    return _("For the computer to take over, type: {example}", example=example)
