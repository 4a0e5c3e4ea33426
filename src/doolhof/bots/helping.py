"""In Together: whether a push opens the way for the next player, who then has a push that finds a treasure."""

from collections.abc import Sequence
from functools import lru_cache

from doolhof.bots.options import Option
from doolhof.bots.outlook import Outlook, next_player
from doolhof.engine.history import Played
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Treasure
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View


def team_mate(view: View) -> int | None:
    """The next player, if the mover can help them. None in a race, in a game for one, and after the end."""
    return next_player(view) if view.mover is not None and view.team_mates(view.mover) else None


def opened_by_push(view: View, shifted: Maze, square: Square | None = None) -> tuple[Treasure, ...]:
    """What the team-mate could find after the push that makes this maze, and the walk to that square.

    Without a square, the mover is taken to find a treasure if they can.
    """
    if (mate := team_mate(view)) is None:
        return ()
    found = find_after(view, shifted, square)
    return _one_turn_away(shifted, mate, view.cards_after(found, mate)) if found or view.candles != 1 else ()


def find_after(view: View, shifted: Maze, square: Square | None = None) -> Treasure | None:
    """What the mover finds on that square, or else could find within their reach."""
    squares = shifted.reach(shifted.pawn(view.to_play)) if square is None else (square,)
    return next((card for card in view.seats[view.to_play].cards if shifted.square_of(card) in squares), None)


def opened_by_turn(view: View, turn: Turn) -> tuple[Treasure, ...]:
    maze = view.maze if view.phase is Phase.MOVE else view.maze.shift(turn.arrow, turn.tile)
    return () if turn.square is None else opened_by_push(view, maze, turn.square)


def is_open_already(view: View, cards: tuple[Treasure, ...]) -> bool:
    """Whether the team-mate had a way to one of these cards before this turn's push."""
    before = view.history.last.before if view.phase is Phase.MOVE and view.history.last else view.maze
    return bool(_one_turn_away(before, next_player(view), cards))


def options_that_help(view: View, mazes: Sequence[Maze], turns: Sequence[Option]) -> list[Option]:
    """Those after which the team-mate can make a find. It searches all the mazes at once."""
    mate = next_player(view)
    opened = Outlook(mazes).opened(mate, [card for seat in view.seats for card in seat.open_hand])
    return [
        option for option in turns if any(opened[card][option.shift] for card in view.cards_after(option.found, mate))
    ]


def helped_find(view: View, previous: Played, find: Played) -> bool:
    """Whether the second turn was a find to which there was no way before the first, which was a team-mate's."""
    if find.found is None or previous.seat not in view.team_mates(find.seat):
        return False
    return not _one_turn_away(previous.before, find.seat, (find.found,))


def seat_to_thank(view: View) -> int | None:
    """In Together: the previous player, if their push made the last turn's find possible."""
    latest_first = reversed(view.history)
    last, previous = next(latest_first, None), next(latest_first, None)
    return previous.seat if last and previous and helped_find(view, previous, last) else None


@lru_cache(maxsize=64)  # a screen asks again for each frame
def _one_turn_away(maze: Maze, seat: int, cards: tuple[Treasure, ...]) -> tuple[Treasure, ...]:
    opened = Outlook([maze]).opened(seat, cards)
    return tuple(card for card in cards if opened[card][0])
