"""Which player a line is about. A player may be called Me, May or Top, so a name among other words proves little."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from doolhof.engine import Player
from doolhof.plain.lines import Request, known, request_in, words_in
from doolhof.text import words
from doolhof.text.language import N_

# Words that may stand round a request without changing it.
_MINE = N_("my own")
_FILLERS = N_("what which where is are s next top secret the show tell read me at of for please")


class Whose(Enum):
    """When a line asks for a card and names no one seat."""

    MINE = auto()
    UNCLEAR = auto()


def whose_card(line: str, players: Sequence[Player]) -> int | Whose:
    """A seat only if the line says nothing but that: a word that is not known could be another name, misspelled."""
    typed, harmless = words_in(line), _harmless()
    seats = _named_outright(line, players)
    if not seats:
        if set(typed) & set(known(_MINE)):
            return Whose.MINE if harmless.issuperset(typed) else Whose.UNCLEAR
        readings = [(seat, name, rest) for seat, name, rest in _readings(typed, players) if harmless.issuperset(rest)]
        if any(harmless.issuperset(name) for _seat, name, _rest in readings):
            return Whose.UNCLEAR
        seats = {seat for seat, _name, _rest in readings}
    if len(seats) == 1:
        return seats.pop()
    return Whose.MINE if not seats and harmless.issuperset(typed) else Whose.UNCLEAR


def seats_named(line: str, players: Sequence[Player]) -> set[int]:
    """The seats with the longest name or colour in the line: "Anna Maria" does not name Anna too."""
    harmless = _harmless()
    readings = [(len(name), seat) for seat, name, _rest in _readings(words_in(line), players) if set(name) - harmless]
    longest = {seat for length, seat in readings if length == max(readings)[0]}
    signs = {seat for seat, name in _names(players) if not words_in(name) and name in line}  # such as an emoji
    return _named_outright(line, players) or longest or signs


def asking_for_card(seat: int, players: Sequence[Player]) -> str:
    """A line that is sure to ask for this seat's card."""
    by_name = f"{Request.CARD.word} {words.name(players[seat])}"
    by_colour = f"{Request.CARD.word} {words.colour(players[seat].colour)}"
    return by_name if whose_card(by_name, players) == seat else by_colour


def _harmless() -> set[str]:
    return {*known(Request.CARD.value), *known(_MINE), *known(_FILLERS)}


def _names(players: Sequence[Player]) -> Iterator[tuple[int, str]]:
    for seat, player in enumerate(players):
        for name in filter(None, (words.name(player), words.colour(player.colour), player.colour)):
            yield seat, name


def _named_outright(line: str, players: Sequence[Player]) -> set[int]:
    """As in "card Me": one word that asks, and then a name and nothing else."""
    request, _space, rest = line.partition(" ")
    return {seat for seat, name in _names(players) if request_in(request) and name.casefold() == rest.casefold()}


def _readings(typed: list[str], players: Sequence[Player]) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each way to find a name among the words: its seat, its words, and the words that are left."""
    for seat, name in _names(players):
        for wanted in (words_in(name), words_in(f"{name}s")) if words_in(name) else ():
            for at in range(len(typed)):
                if typed[at : at + len(wanted)] == wanted:
                    yield seat, wanted, typed[:at] + typed[at + len(wanted) :]
