"""Reads which kind of game a record is, and the cards that this kind deals."""

from collections.abc import Callable
from typing import NamedTuple

from doolhof.engine import Board, Player, Treasure
from doolhof.engine.hand import AllCards, Cards, Hand
from doolhof.engine.kinds import KINDS, MOST_CANDLES, Chase, Kind, Race, Together, even_share
from doolhof.record.errors import RecordError
from doolhof.record.fields import Fields, enum_member, normalise
from doolhof.text import words
from doolhof.text.language import _


class Parts(NamedTuple):
    """Of a record."""

    top: Fields
    rules: Fields
    seats: list[Fields]
    players: list[Player]
    board: Board


class _Reader(NamedTuple):
    read: Callable[[Parts], tuple[AllCards, Kind]]
    keys: tuple[str, ...]  # those that only some kinds have
    last_key: str  # with which a record ends


def read_cards(parts: Parts) -> tuple[AllCards, Kind]:
    name = kind_name(parts.top, parts.rules)
    reader = _READERS[name]
    for fields in (parts.top, parts.rules, *parts.seats):
        for key in _KEYS_OF_SOME_KINDS:
            if key in fields and key not in reader.keys:
                raise RecordError(
                    _("A game of kind {word} has no such key.", word=words.quoted(name)), fields.place(key)
                )
    return reader.read(parts)


def kind_name(top: Fields, rules: Fields) -> str:
    """A record from before format 5 does not say."""
    name = normalise(rules.get("kind", str, Together.name if "stack" in top or "candles" in rules else Race.name))
    if name not in KINDS:
        raise RecordError(words.unknown(name, list(KINDS)), rules.place("kind"))
    return name


def last_key(kind: str) -> str:
    return _READERS[kind].last_key


def check_treasure(treasure: Treasure, board: Board, place: str) -> None:
    if treasure not in board.treasures:
        raise RecordError(words.not_on_this_board(words.quoted(treasure)), place)


def _race(parts: Parts) -> tuple[AllCards, Kind]:
    hands = []
    dealt: set[Treasure] = set()
    for fields, player in zip(parts.seats, parts.players, strict=True):
        cards = _cards(fields, "cards", parts.board, dealt)
        if not (cards or player.return_home):
            raise RecordError(_("A player with no walk home needs at least one card."), fields.place("cards"))
        hands.append(Hand(player, cards))
    return AllCards(tuple(hands)), Race(_even(parts))


def _chase(parts: Parts) -> tuple[AllCards, Kind]:
    stack = _cards(parts.top, "stack", parts.board, set())
    finds = [fields.between("finds", 1, len(parts.board.treasures)) for fields in parts.seats]
    if sum(finds) > len(stack):
        cause = _("The players need {finds} finds, and the stack has only {count}.", finds=sum(finds), count=len(stack))
        raise RecordError(cause, "stack")
    kind = Chase(_even(parts))
    return kind.deal(parts.players, stack, finds, parts.board), kind


def _even(parts: Parts) -> int | None:
    most = even_share(len(parts.players), parts.board)
    return parts.rules.between("even", 1, most) if "even" in parts.rules else None


def _together(parts: Parts) -> tuple[AllCards, Kind]:
    top, rules, _seats, players, board = parts
    for fields, key in ((top, "stack"), (rules, "candles")):
        if key not in fields:
            raise RecordError(_("A Together game needs both a stack and candles."), fields.place(key))
    if rules.get("play_on", bool, False):
        raise RecordError(_("Nobody plays on after a Together game."), rules.place("play_on"))
    stack = _cards(top, "stack", board, set())
    if len(stack) < len(players):
        raise RecordError(words.stack_too_small(len(players)), "stack")
    kind = Together.starting_with(rules.between("candles", 1, MOST_CANDLES))
    return kind.deal(players, stack, len(stack), board), kind


def _cards(fields: Fields, key: str, board: Board, dealt: set[Treasure]) -> Cards:
    cards = []
    for name in fields.get(key, list):
        card = enum_member(name, Treasure, fields.place(key))
        check_treasure(card, board, fields.place(key))
        if card in dealt:
            raise RecordError(_("The card {word} is dealt twice.", word=words.quoted(card)), fields.place(key))
        dealt.add(card)
        cards.append(card)
    return tuple(cards)


_READERS = {
    Race.name: _Reader(_race, ("cards", "even"), "cards"),
    Chase.name: _Reader(_chase, ("stack", "finds", "even"), "finds"),
    Together.name: _Reader(_together, ("stack", "candles"), "colour"),
}
_KEYS_OF_SOME_KINDS = tuple(dict.fromkeys(key for reader in _READERS.values() for key in reader.keys))
