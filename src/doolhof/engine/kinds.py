"""The kinds of game. Each answers for its own deal, draws and end, so that other code need not ask which it is.

A kind holds no card, so a view can pass it on. Besides its `name`, each says whether:

- `is_team`: everyone wins or loses together;
- `hides_cards`: a player's card is a secret, unless they play with open cards;
- `has_one_stack`: the cards come from one stack during the game, and are not all dealt at the start.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from doolhof.engine.board import Board
from doolhof.engine.hand import AllCards, Cards, Hand
from doolhof.engine.outcome import Ending, Outcome
from doolhof.engine.pieces import Level, Player, Treasure

MOST_CANDLES = 99
USUAL_STACK = {Board.CLASSIC: 12, Board.SMALL: 8}


def even_share(players: int, board: Board) -> int:
    return len(board.treasures) // players


def _each_players_count(players: int, deck: Cards, cards: object, board: Board) -> Collection[int]:
    if cards is None:
        cards = even_share(players, board)
    counts = [cards] * players if isinstance(cards, int) else cards
    if not isinstance(counts, Collection) or not all(isinstance(count, int) for count in counts):
        raise TypeError(f"cards is a whole number or a list of them, not {cards!r}")
    if len(counts) != players or min(counts) < 1 or sum(counts) > len(deck):
        raise ValueError(f"cards needs a count of at least 1 for each player, and at most {len(deck)} in all")
    return counts


@dataclass(frozen=True, slots=True)
class Race:
    """Everyone has cards of their own, and the first to finish wins."""

    even: int | None = None  # the largest stack, if the stacks were chosen to give everyone a fair chance

    name = "race"
    candles = candles_at_start = None
    is_team, hides_cards, has_one_stack = False, True, False

    def deal(self, players: Sequence[Player], deck: Cards, cards: object, board: Board) -> AllCards:
        undealt, counts = iter(deck), _each_players_count(len(players), deck, cards, board)
        hands = (Hand(player, tuple(islice(undealt, count))) for player, count in zip(players, counts, strict=True))
        return AllCards(tuple(hands))

    def walks_home(self, player: Player) -> bool:
        return player.return_home

    def team_mates(self, seat: int, seats: int) -> tuple[int, ...]:
        return ()

    @staticmethod
    def level_played(level: Level) -> Level:
        return level

    def wanted(self, cards: AllCards, seat: int) -> Cards:
        """The top card, or any open one."""
        hand = cards.hands[seat]
        return hand.cards if hand.player.open_cards else hand.cards[:1]

    def left(self, hand: Hand) -> int:
        """How many treasures this player must still find."""
        return len(hand.cards)

    def cards_after_turn(self, cards: AllCards, seat: int, found: Treasure | None) -> AllCards:
        return cards.with_hand(seat, cards.hands[seat].finding(found)) if found else cards

    def after_turn(self, found: Treasure | None) -> Race:
        return self

    def has_finished(self, hand: Hand, *, is_home: bool) -> bool:
        return not self.left(hand) and (is_home or not self.walks_home(hand.player))

    def ends_after(self, seat: int, hands: Sequence[Hand], places: tuple[int, ...]) -> bool:
        return places == (seat,)

    def outcome(self, hands: Sequence[Hand], places: tuple[int, ...]) -> Outcome:
        return Outcome(Ending.FINISHED_FIRST, places[:1])

    def has_result(self, hands: Sequence[Hand], places: tuple[int, ...]) -> bool:
        """From the win on, also while the others play for their places. One player alone only practises."""
        return bool(places) and len(hands) > 1

    def ranks(self, cards_left: Sequence[int], places: tuple[int, ...]) -> list[int]:
        """By seat. Those who have finished come first, then those with the fewest cards left. Equals share a rank."""
        seats = len(cards_left)
        order = [places.index(seat) if seat in places else seats + left for seat, left in enumerate(cards_left)]
        return [1 + sorted(order).index(each) for each in order]


class Chase(Race):
    """A race in which everyone runs for the same face-up cards, and nobody walks home."""

    __slots__ = ()

    name = "chase"
    hides_cards, has_one_stack = False, True

    def deal(self, players: Sequence[Player], deck: Cards, cards: object, board: Board) -> AllCards:
        counts = _each_players_count(len(players), deck, cards, board)
        hands = (Hand(player, (), finds=count) for player, count in zip(players, counts, strict=True))
        return AllCards(tuple(hands), stack=deck[1:], face_up=deck[:1])

    def walks_home(self, player: Player) -> bool:
        return False

    def wanted(self, cards: AllCards, seat: int) -> Cards:
        return cards.face_up if self.left(cards.hands[seat]) else ()

    def left(self, hand: Hand) -> int:
        return hand.finds - len(hand.found)

    def cards_after_turn(self, cards: AllCards, seat: int, found: Treasure | None) -> AllCards:
        """One more is turned face up after a turn without a find, and after a find that leaves none."""
        if found:
            rest = tuple(card for card in cards.face_up if card != found)
            cards = cards.with_hand(seat, cards.hands[seat].finding(found))._replace(face_up=rest)
        if found and cards.face_up:
            return cards
        return cards._replace(stack=cards.stack[1:], face_up=cards.face_up + cards.stack[:1])


@dataclass(frozen=True, slots=True)
class Together:
    """The players draw from one stack. They all win if they find every card before the last candle goes out."""

    candles: int  # that still burn
    candles_at_start: int

    name = "together"
    even = None
    is_team, hides_cards, has_one_stack = True, False, True

    @staticmethod
    def starting_with(candles: object) -> Together:
        if type(candles) is not int:
            raise TypeError(f"candles is a whole number, not {candles!r}")
        if not 1 <= candles <= MOST_CANDLES:
            raise ValueError(f"candles is from 1 to {MOST_CANDLES}, not {candles}")
        return Together(candles, candles)

    def deal(self, players: Sequence[Player], deck: Cards, cards: object, board: Board) -> AllCards:
        """In turn order, each player draws one card."""
        if cards is None:
            cards = USUAL_STACK[board]
        if not isinstance(cards, int) or not len(players) <= cards <= len(deck):
            raise ValueError(f"with candles, cards is one number from {len(players)} to {len(deck)}, not {cards!r}")
        hands = (Hand(player, (card,)) for player, card in zip(players, deck, strict=False))
        return AllCards(tuple(hands), deck[len(players) : cards])

    def walks_home(self, player: Player) -> bool:
        return False

    def team_mates(self, seat: int, seats: int) -> tuple[int, ...]:
        return tuple(other for other in range(seats) if other != seat)

    @staticmethod
    def level_played(level: Level) -> Level:
        """`match` adapts to an opponent, and here it has none, so it plays as `normal`."""
        return Level.NORMAL if level is Level.MATCH else level

    def wanted(self, cards: AllCards, seat: int) -> Cards:
        """A player's own card. Someone who has none may find anyone's."""
        return cards.hands[seat].cards or tuple(card for hand in cards.hands for card in hand.cards)

    def left(self, hand: Hand) -> int:
        return len(hand.cards)

    def cards_after_turn(self, cards: AllCards, seat: int, found: Treasure | None) -> AllCards:
        """A finder draws the next card, while the stack lasts."""
        if found is None:
            return cards
        rest = AllCards(tuple(hand.without(found) for hand in cards.hands), cards.stack[1:])
        return rest.with_hand(seat, rest.hands[seat].finding(found)._replace(cards=cards.stack[:1]))

    def after_turn(self, found: Treasure | None) -> Together:
        return self if found else replace(self, candles=self.candles - 1)

    def has_finished(self, hand: Hand, *, is_home: bool) -> bool:
        return False  # nobody finishes ahead of the others

    def ends_after(self, seat: int, hands: Sequence[Hand], places: tuple[int, ...]) -> bool:
        return self.has_result(hands, places)

    def outcome(self, hands: Sequence[Hand], places: tuple[int, ...]) -> Outcome:
        if self.candles:
            return Outcome(Ending.ALL_FOUND, tuple(range(len(hands))))
        return Outcome(Ending.CANDLES_OUT, ())

    def has_result(self, hands: Sequence[Hand], places: tuple[int, ...]) -> bool:
        return not self.candles or not any(hand.cards for hand in hands)

    def ranks(self, cards_left: Sequence[int], places: tuple[int, ...]) -> list[int]:
        return [1] * len(cards_left)


Kind = Race | Together
KINDS: dict[str, type[Kind]] = {Race.name: Race, Chase.name: Chase, Together.name: Together}
