"""Whether the mover could make a find with one push, and how many such chances each player took in a game."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from doolhof.engine.game import Game
from doolhof.engine.pieces import Treasure
from doolhof.engine.position import Position
from doolhof.engine.turn import Phase, Turn, to_play


class FindsSeen(NamedTuple):
    chances: int  # turns that began with a find, or a winning walk home, within one push
    taken: int  # those in which the player made one


def finding_turn(position: Position, cards: frozenset[Treasure]) -> tuple[Treasure | None, Turn] | None:
    """One of `cards` and a turn with which the mover finds it. For a turn that gets them home, the card is None."""
    seat = to_play(position.mover)
    hand, wanted = position.hands[seat], position.wanted(seat)
    goals: list[Treasure | None] = [card for card in wanted if card in cards] if wanted else [None]
    for arrow, tile in position.maze.shifts() if goals else ():
        shifted = position.shift(arrow, tile)
        for goal in goals:
            square = shifted.maze.square_of(goal) if goal else position.maze.board.homes[hand.player.colour]
            if square and square in shifted.reachable:
                moved = shifted.move(square)
                if goal in moved.hands[seat].found or seat in moved.places:
                    return goal, Turn(arrow, tile, square)
    return None


def finds_seen(game: Game) -> tuple[FindsSeen, ...]:
    """For each seat, up to the win.

    A secret card that had not been found by then gives no chances, so that the count tells nothing about it.
    """
    positions = (each.position for each in game.steps() if each.phase is Phase.SHIFT)
    before_the_win = takewhile(lambda position: not position.places, positions)
    turns = list(zip(before_the_win, game.history, strict=False))
    found = frozenset(played.found for _before, played in turns if played.found)
    seats, chances, taken = game.table_view().seats, Counter[int](), Counter[int]()
    for before, (seat, (arrow, tile, square), _maze, find) in turns:
        if square is None:
            continue
        countable = frozenset(Treasure) if seats[seat].cards_are_open else found
        if find or before.shift(arrow, tile).move(square).places:
            chances[seat] += 1
            taken[seat] += 1
        elif finding_turn(before, countable):
            chances[seat] += 1
    return tuple(FindsSeen(chances[seat], taken[seat]) for seat in range(len(seats)))
