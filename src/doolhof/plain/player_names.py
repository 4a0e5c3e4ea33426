"""Finds which player a typed line names. This needs care, because a name can be an ordinary word such as "Me"."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from doolhof.engine import Player
from doolhof.plain.parsing import Request, accepted_words, parse_request, words_in
from doolhof.text import words
from doolhof.text.language import N_

# Words that can be added to a request for a card without changing its meaning.
_MINE = N_("my own")
_FILLERS = N_("what which where is are s next top secret the show tell read me at of for please")


class Whose(Enum):
    """The result for a line that asks for a card and does not name exactly one seat."""

    MINE = auto()
    UNCLEAR = auto()


def whose_card(line: str, players: Sequence[Player]) -> int | Whose:
    """Returns a seat only if every other word is a filler. An unknown word could be someone else's name, misspelled."""
    typed, fillers = words_in(line), _filler_words()
    seats = _named_exactly(line, players)
    if not seats:
        if set(typed) & set(accepted_words(_MINE)):
            return Whose.MINE if fillers.issuperset(typed) else Whose.UNCLEAR
        matches = [(seat, name, rest) for seat, name, rest in _name_matches(typed, players) if fillers.issuperset(rest)]
        if any(fillers.issuperset(name) for _seat, name, _rest in matches):
            return Whose.UNCLEAR
        seats = {seat for seat, _name, _rest in matches}
    if len(seats) == 1:
        return seats.pop()
    return Whose.MINE if not seats and fillers.issuperset(typed) else Whose.UNCLEAR


def seats_named(line: str, players: Sequence[Player]) -> set[int]:
    """The seats with the longest name or colour in the line: "Anna Maria" does not name Anna too."""
    fillers = _filler_words()
    matches = [(len(name), seat) for seat, name, _rest in _name_matches(words_in(line), players) if set(name) - fillers]
    longest = {seat for length, seat in matches if length == max(matches)[0]}
    symbols = {seat for seat, name in _names(players) if not words_in(name) and name in line}  # such as an emoji
    return _named_exactly(line, players) or longest or symbols


def card_request_for(seat: int, players: Sequence[Player]) -> str:
    """A line that is sure to ask for this seat's card."""
    by_name = f"{Request.CARD.word} {words.name(players[seat])}"
    by_colour = f"{Request.CARD.word} {words.colour(players[seat].colour)}"
    return by_name if whose_card(by_name, players) == seat else by_colour


def _filler_words() -> set[str]:
    return {*accepted_words(Request.CARD.value), *accepted_words(_MINE), *accepted_words(_FILLERS)}


def _names(players: Sequence[Player]) -> Iterator[tuple[int, str]]:
    for seat, player in enumerate(players):
        for name in filter(None, (words.name(player), words.colour(player.colour), player.colour)):
            yield seat, name


def _named_exactly(line: str, players: Sequence[Player]) -> set[int]:
    """As in "card Me": one word that asks, and then a name and nothing else."""
    request, _space, rest = line.partition(" ")
    seats = {seat for seat, name in _names(players) if words.name_key(name) == words.name_key(rest)}
    return seats if parse_request(request) else set()


def _name_matches(typed: list[str], players: Sequence[Player]) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each way to find a name among the words: its seat, its words, and the words that are left."""
    for seat, name in _names(players):
        for wanted in (words_in(name), words_in(f"{name}s")) if words_in(name) else ():
            for at in range(len(typed)):
                if typed[at : at + len(wanted)] == wanted:
                    yield seat, wanted, typed[:at] + typed[at + len(wanted) :]
