"""Random turns: the engine beside plain lists and sets."""

from time import perf_counter

from bench import lists_and_sets as plain
from bench.games import wander
from bench.report import report
from doolhof.engine import Square
from doolhof.engine.chance import Chance
from doolhof.engine.position import Position


def run() -> None:
    _check_that_both_play_alike()
    start, chance = wander(0).start, Chance("turns")
    # Stretches of 200 turns from the deal, in which nobody can win. The dice are thrown before the clock starts.
    stretches = [[(chance.below(10**6), chance.below(10**6)) for _ in range(200)] for _ in range(25)]
    plain_start = _as_plain(start)
    rounds = [
        (sum(_engine(start, dice) for dice in stretches), sum(_plain(plain_start, dice) for dice in stretches))
        for _ in range(100)
    ]
    ours, theirs = (min(times) / 5000 * 1e6 for times in zip(*rounds, strict=True))
    figure = f"{ours:.2f} µs, plain {theirs:.2f} µs: {theirs / ours:.1f}x"
    report("random turn (shift, reach, move)", figure, "5x", theirs / ours >= 5)


def _engine(position: Position, dice: list[tuple[int, int]]) -> float:
    began = perf_counter()
    for first, second in dice:
        shifts = position.maze.shifts()
        arrow, tile = shifts[first % len(shifts)]
        position = position.shift(arrow, tile)
        squares = position.reachable
        position = position.move(squares[second % len(squares)])
    return perf_counter() - began


def _plain(position: plain.Position, dice: list[tuple[int, int]]) -> float:
    began = perf_counter()
    for first, second in dice:
        shifts = plain.shifts(position)
        arrow, sides = shifts[first % len(shifts)]
        position = plain.shift(position, arrow, sides)
        squares = list(position.reachable)
        position = plain.move(position, squares[second % len(squares)])
    return perf_counter() - began


def _check_that_both_play_alike() -> None:
    game = wander(1000)
    other = _as_plain(game.start)
    for _seat, (arrow, tile, square), *_ in game.history:
        other = plain.move(plain.shift(other, divmod(arrow, 7), set(str(tile))), divmod(square, 7))
    assert other == _as_plain(game.position)


def _as_plain(position: Position) -> plain.Position:
    maze = position.maze
    tiles = [plain.Tile(set(str(maze.tile_at(place))), maze.treasure_at(place)) for place in range(50)]
    return plain.Position(
        [tiles[row * 7 : row * 7 + 7] for row in range(7)],
        tiles[-1],
        [divmod(Square(pawn), 7) for pawn in maze.pawns],
        [list(hand.cards) for hand in position.hands],
        position.mover or 0,
        maze.forbidden and divmod(maze.forbidden, 7),
    )
