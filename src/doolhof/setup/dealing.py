"""Turns a set-up and the household into a deal, and a game that has been played into the set-up of its rematch."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace

from doolhof.engine import Colour, Game, Player
from doolhof.engine.deal import deal_kind
from doolhof.household.household import Household
from doolhof.household.scoring import is_later_attempt
from doolhof.setup.choices import COMPUTER, SeatChoice, Setup, Size
from doolhof.setup.kinds import SETUPS, Plan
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
    seats = zip(setup.playing, people, _pawns(setup, people), strict=True)
    players = [household.player_today(_player(seat, person, pawn, setup.size)) for seat, person, pawn in seats]
    return SETUPS[setup.kind].plan(setup, players, household)


def _player(seat: SeatChoice, person: Person | None, pawn: Colour, size: Size) -> Player:
    """On the small board, guests and the computer play by the children's rules. That does not make them little ones."""
    little = bool(person and person.little) if seat.little is None else seat.little
    as_a_child = little or (size is Size.SMALL and not seat.person_id)
    open_cards = as_a_child if seat.open_cards is None else seat.open_cards
    return_home = not as_a_child if seat.return_home is None else seat.return_home
    name = seat.name or (person.name if person else "")
    return Player(pawn, name, open_cards, return_home, seat.bot, seat.strength, little, seat.person_id)


def _pawns(setup: Setup, people: list[Person | None]) -> list[Colour]:
    """First the pawns that were chosen, then favourites in the order of sitting down, and then free ones."""
    pawns: dict[int, Colour] = {}

    def give(seat: int, *wanted: Colour | None) -> None:
        if seat not in pawns and (free := [each for each in wanted if each and each not in pawns.values()]):
            pawns[seat] = free[0]

    for seat, choice in enumerate(setup.playing):
        give(seat, choice.colour)
    for seat, person in enumerate(people):
        give(seat, person.colour if person else None)
    for seat in range(len(people)):
        give(seat, pawns[0].opposite if seat else None, *Colour)
    return [pawns[seat] for seat in range(len(people))]


def setup_of(game: Game) -> Setup:
    """For a game whose set-up is not known, such as a saved one: the same players, rules and numbers of cards."""
    seats = tuple(
        SeatChoice(each.id, each.name, each.bot, each.colour, each.little, each.open_cards, each.return_home)
        for each in game.players
    )
    setup = Setup(seats, None, type(game.kind), Size.of(game.board), fair=game.fair)
    return SETUPS[setup.kind].with_cards_of(game, setup)


def rematch(setup: Setup) -> Setup:
    """A new deal, which the next player begins."""
    return replace(setup.with_first((setup.first + 1) % len(setup.playing)), seed=None)


def with_people(game: Game, people: Sequence[Player], staying: Collection[int], household: Household) -> Setup:
    """The set-up of a game whose seats now belong to those people, with only the seats that are `staying`."""
    setup = setup_of(household.game_today(game.with_players(people)))
    seats = tuple(seat for number, seat in enumerate(setup.seats) if number in staying)
    return replace(setup, seats=seats, opponent=COMPUTER)


def next_time(
    game: Game, game_id: str, setup: Setup, household: Household, name: words.Naming = words.name
) -> list[str]:
    """Sentences for the end of a game, about what its result changes."""
    if is_later_attempt(game, game_id, household):
        return [_("Only the first try at a maze counts for the scores.")]
    return SETUPS[setup.kind].next_time(game, plan(setup, household), name)
