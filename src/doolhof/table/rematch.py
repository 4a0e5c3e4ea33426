"""What can follow the end of a game, the set-up of its rematch, and the wins over a series of rematches."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum

from doolhof.engine import Colour, Game, Player
from doolhof.session.saving import SavedSession
from doolhof.setup.choices import COMPUTER, SeatChoice, Setup

Wins = Counter[str]  # over a series of rematches, by a person's id or a computer player's colour


class Next(StrEnum):
    SAME_MAZE = "sameMaze"
    REMATCH = "rematch"
    PLAY_ON = "playOn"


def offers_to_play_on(game: Game) -> bool:
    """Of two players, the second's place is known already."""
    return game.position.can_play_on and len(game.players) > 2


def with_this_game(wins: Wins, session: SavedSession) -> Wins:
    """What the computer wins for someone who is away counts for nobody."""
    winner = session.view().winner
    return wins if winner is None or winner in session.away else wins + Counter([_key(session.people[winner])])


def wins_by_colour(wins: Wins, people: Collection[Player]) -> dict[Colour, int]:
    return {each.colour: wins[_key(each)] for each in people}


def _key(player: Player) -> str:
    return player.id or player.colour


def rematch_setup(session: SavedSession, setup: Setup, staying: Collection[int]) -> Setup:
    """A new deal for those seats, which the next player begins. Each seat of `setup` must name its pawn.

    Whoever has taken a seat over gets that pawn, and otherwise their own rules.
    """
    choices, dealt_to = setup.playing, {each.colour: each for each in session.game.players}
    people = {session.people[seat].colour: session.people[seat] for seat in staying}
    stacks = [choice.cards for choice in choices]
    usual_stack = None if None in stacks else max(filter(None, stacks))
    seats = []
    for choice in choices:
        if choice.colour and (person := people.get(choice.colour)):
            own = SeatChoice(name=person.name, colour=person.colour, cards=usual_stack)
            is_same = person.id == dealt_to[choice.colour].id
            seats.append(replace(choice if is_same else own, person_id=person.id))
    later = (choices[(setup.first + step) % len(choices)].colour for step in range(1, len(choices) + 1))
    begins = next(colour for colour in later if colour in people)
    seats = [replace(seat, begins=seat.colour is begins) for seat in seats]
    if len(choices) > len(setup.seats) and len(seats) == 2 and seats[1].bot:  # still alone against the computer
        return replace(setup, seats=(seats[0],), opponent=seats[1], seed=None)
    opponent = replace(COMPUTER, cards=usual_stack) if len(seats) < len(choices) else setup.opponent
    return replace(setup, seats=tuple(seats), opponent=opponent, seed=None)
