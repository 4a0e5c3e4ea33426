"""Turns a set-up and the household into a deal, and a game back into its set-up."""

import os
from collections.abc import Collection

from doolhof.engine import Colour, Game, Player
from doolhof.engine.deal import deal_kind
from doolhof.household.household import Household
from doolhof.household.scoring import is_later_attempt
from doolhof.record.notes import ByHand
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.setup.kinds import SETUPS, Plan
from doolhof.storage.fingerprint import is_nameless, is_old_game
from doolhof.storage.people import Person
from doolhof.text import words
from doolhof.text.language import _

_CLOCKWISE = list(Colour)


def deal(setup: Setup, household: Household) -> Game:
    """Play goes clockwise from whoever begins."""
    players, kind, cards, stacks = plan(setup, household)
    start = _CLOCKWISE.index(players[setup.first].colour)
    order = sorted(range(len(players)), key=lambda seat: (_CLOCKWISE.index(players[seat].colour) - start) % 4)
    return deal_kind(
        kind,
        [players[seat] for seat in order],
        seed=int.from_bytes(os.urandom(16)) if setup.seed is None else setup.seed,
        cards=[stacks[seat] for seat in order] if stacks else cards,
        board=setup.size.board,
        fair=setup.fair,
    )


def plan(setup: Setup, household: Household) -> Plan:
    """What `deal` would deal. The set-up must have a seat."""
    people = [household.person(seat.person_id) if seat.person_id else None for seat in setup.playing]
    seats = list(zip(setup.playing, people, _pawns(setup, people), strict=True))
    all_are_little = all(_is_little(seat, person) for seat, person, _pawn in seats if not is_nameless(seat.person_id))
    for_children = setup.size is Size.SMALL and all_are_little
    players = [household.player_today(_player(*seat, for_children=for_children)) for seat in seats]
    return SETUPS[setup.kind].plan(setup, players, household)


def _is_little(seat: SeatChoice, person: Person | None) -> bool:
    return bool(person and person.little) if seat.little is None else seat.little


def _player(seat: SeatChoice, person: Person | None, pawn: Colour, *, for_children: bool) -> Player:
    """In a game `for_children`, nameless players and the computer have their rules, but are not little ones."""
    little = _is_little(seat, person)
    as_a_child = little or (for_children and is_nameless(seat.person_id))
    open_cards = as_a_child if seat.open_cards is None else seat.open_cards
    return_home = not as_a_child if seat.return_home is None else seat.return_home
    name = seat.name or (person.name if person else "")
    return Player(pawn, name, open_cards, return_home, seat.bot, seat.strength, little, seat.person_id)


def _pawns(setup: Setup, people: list[Person | None]) -> list[Colour]:
    """First the pawns that were chosen, then favourites, and then free ones.

    Of two with the same favourite, a little one gets it, since they know themselves by it. Otherwise the first does.
    """
    pawns: dict[int, Colour] = {}

    def give(seat: int, *wanted: Colour | None) -> None:
        if seat not in pawns and (free := [each for each in wanted if each and each not in pawns.values()]):
            pawns[seat] = free[0]

    for seat, choice in enumerate(setup.playing):
        give(seat, choice.colour)
    for seat, person in sorted(enumerate(people), key=lambda each: not (each[1] and each[1].little)):
        give(seat, person.colour if person else None)
    for seat in range(len(people)):
        give(seat, pawns[0].opposite if seat else None, *Colour)
    return [pawns[seat] for seat in range(len(people))]


def set_by_hand(setup: Setup) -> frozenset[ByHand]:
    """What `setup_of` cannot tell from the game."""
    has_strength = any(seat.strength is not None for seat in setup.playing)
    given = {ByHand.CANDLES: bool(setup.candles), ByHand.STRENGTH: has_strength}
    return frozenset(number for number, is_given in given.items() if is_given)


def setup_of(game: Game, by_hand: Collection[ByHand] = ()) -> Setup:
    """For a game whose set-up is not known, such as a saved one: the same players, rules and numbers of cards."""
    seats = tuple(
        SeatChoice(
            each.id,
            each.name,
            each.bot,
            each.colour,
            each.little,
            each.open_cards,
            each.return_home,
            strength=each.strength if ByHand.STRENGTH in by_hand else None,
        )
        for each in game.players
    )
    candles = game.start.kind.candles if ByHand.CANDLES in by_hand else None
    setup = Setup(seats, None, type(game.kind), Size.of(game.board), fair=game.fair, candles=candles)
    return SETUPS[setup.kind].with_cards_of(game, setup)


def next_time(
    game: Game, game_id: str, setup: Setup, household: Household, name: words.Naming = words.name
) -> list[str]:
    """Sentences for the end of a game, about what its result changes."""
    if not is_old_game(game_id) and is_later_attempt(game, game_id, household):
        return [_("Only the first try at a maze counts for the scores.")]
    return SETUPS[setup.kind].next_time(game, plan(setup, household), name)
