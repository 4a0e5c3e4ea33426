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
    dice = [[(chance.below(10**6), chance.below(10**6)) for _ in range(200)] for _ in range(25)]
    engine_times, plain_times = [], []
    for _ in range(15):
        began = perf_counter()
        for throws in dice:
            position = start
            for first, second in throws:
                shifts = position.maze.shifts()
                arrow, tile = shifts[first % len(shifts)]
                position = position.shift(arrow, tile)
                squares = position.reachable
                position = position.move(squares[second % len(squares)])
        engine_times.append(perf_counter() - began)
        plain_start, began = _as_plain(start), perf_counter()
        for throws in dice:
            other = plain_start
            for first, second in throws:
                shifts = plain.shifts(other)
                arrow, sides = shifts[first % len(shifts)]
                other = plain.shift(other, arrow, sides)
                squares = list(other.reachable)
                other = plain.move(other, squares[second % len(squares)])
        plain_times.append(perf_counter() - began)
    ours, theirs = (min(times) / 5000 * 1e6 for times in (engine_times, plain_times))
    figure = f"{ours:.2f} µs, plain {theirs:.2f} µs: {theirs / ours:.1f}x"
    report("random turn (shift, reach, move)", figure, "5x", theirs / ours >= 5)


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
