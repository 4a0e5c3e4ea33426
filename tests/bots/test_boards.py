"""The many-boards search must agree with the engine, which is where the rules live."""

from hypothesis import given
from hypothesis import strategies as st

from bench.games import wander
from doolhof.bots import solver
from doolhof.bots.outlook import Outlook
from doolhof.engine import Board, Treasure

games = st.builds(wander, st.integers(0, 12), st.integers(0, 10_000), st.just(2), st.shared(st.sampled_from(Board)))


def one_shift_reaches(maze, seat):
    after = [maze.shift(*shift) for shift in maze.shifts()]
    return {each.treasure_at(square) for each in after for square in each.reach(each.pawn(seat))} - {None}


@given(st.lists(games, min_size=1, max_size=3), st.sampled_from(Treasure))
def test_outlooks_match_the_engine(games, treasure):
    mazes = [game.position.maze for game in games]
    outlook = Outlook(mazes)
    opened, connected, near = outlook.opened(1, Treasure), outlook.connected(1, Treasure), outlook.near([treasure])
    for number, maze in enumerate(mazes):
        assert {each for each in Treasure if opened[each][number]} == one_shift_reaches(maze, 1)
        assert {each for each in Treasure if connected[each][number]} == set(
            map(maze.treasure_at, maze.reach(maze.pawn(1)))
        ) - {None}
        for square in maze.board.squares[::4]:
            assert near[square][number] == (treasure in one_shift_reaches(maze.with_pawn(0, square), 0))


@given(games)
def test_two_turn_routes_are_counted_exactly(game):
    view = game.view()
    maze, card = view.maze, view.seats[view.mover].cards[0]
    found = solver.routes(view, 2)
    if card in one_shift_reaches(maze, view.mover):
        assert found.turns == 1
        return
    working = set()
    for first in maze.shifts():
        shifted = maze.shift(*first)
        for square in shifted.reach(shifted.pawn(view.mover)):
            for second in shifted.shifts():
                last = shifted.with_pawn(view.mover, square).shift(*second)
                if last.square_of(card) in last.reach(last.pawn(view.mover)):
                    working.add((first, second))
    assert {(plan[0][:2], plan[1][:2]) for plan in (found.plans() if found else ())} == working
    assert (found.total if found else 0) == len(working)
