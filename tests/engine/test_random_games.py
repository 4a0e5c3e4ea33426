from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from doolhof import record
from doolhof.engine import SQUARES, Board, Colour, Phase, Player, deal

players = st.lists(
    st.builds(
        Player,
        st.sampled_from(Colour),
        st.text(st.characters(categories=("L", "N", "P", "S", "Zs")), max_size=40),
        st.booleans(),
        st.booleans(),
    ),
    min_size=1,
    max_size=4,
    unique_by=lambda player: player.colour,
)


def pieces(maze):
    return Counter((min(maze.tile_at(place).rotations), maze.treasure_at(place)) for place in range(50))


def check(game):
    maze = game.position.maze
    assert pieces(maze) == pieces(game.start.maze)
    assert {maze.treasure_at(place) for place in range(50)} == {*game.board.treasures, None}
    assert all(maze.tile_at(square) == tile for square, tile in game.board.fixed_tiles.items())
    assert all(maze.square_of(treasure) == square for treasure, square in game.board.fixed_treasures.items())
    for now, dealt in zip(game.position.hands, game.start.hands, strict=True):
        assert sorted(now.cards + now.found) == sorted(dealt.cards)
    for pawn in maze.pawns:
        region = maze.reach(SQUARES[pawn])
        assert set(region) <= set(game.board.squares)
        assert all(set(maze.reach(square)) == set(region) for square in region)
        lengths = [len(maze.path(region[0], square)) for square in region]
        assert lengths == sorted(lengths)
        assert all(here.distance(there) == 1 for here, there in pairwise(maze.path(region[0], region[-1])))
    assert record.loads(record.dumps(game)) == game


@given(players, st.integers(0, 10**6), st.integers(1, 3), st.randoms(use_true_random=True), st.sampled_from(Board))
def test_every_step_of_a_random_game_keeps_every_invariant(players, seed, cards, random, board):
    game = deal(players, seed=seed, cards=cards, board=board)
    for _ in range(60):
        view = game.view()
        if game.position.can_play_on:
            game = game.play_on()
        elif view.phase is Phase.OVER:
            break
        elif view.phase is Phase.SHIFT:
            game = game.shift(*random.choice(view.maze.shifts()))
        else:
            goals = [square for square in view.reachable if square in view.seats[view.mover].goals(view.maze)]
            game = game.move(random.choice(goals or view.reachable))
        check(game)
    assert list(game.steps())[-1] == game
