import pickle
from collections import Counter

import pytest

from doolhof import record
from doolhof.engine import (
    ARROWS,
    Board,
    Colour,
    IllegalAction,
    NotationError,
    Phase,
    Player,
    Reason,
    Square,
    Tile,
    Turn,
    deal,
)
from tests.support import changed, example, replayed, sq

ACROSS = {"b1": "b7", "d1": "d7", "f1": "f7", "a2": "g2", "a4": "g4", "a6": "g6"}
ACROSS |= {far: near for near, far in ACROSS.items()}


def refused(action, *arguments):
    with pytest.raises(IllegalAction) as caught:
        action(*arguments)
    return caught.value.reason


def push(game, arrow):
    return game.shift(sq(str(arrow)), game.position.maze.spare)


def stay(game):
    return game.move(game.view().seats[game.mover].at)


def standing_on(game, *squares):
    return replayed(game.start._replace(maze=game.start.maze._replace(pawns=tuple(map(sq, squares)))))


@pytest.mark.parametrize("arrow", ACROSS)
def test_only_the_far_end_is_forbidden_and_only_for_one_turn(arrow):
    game = stay(push(deal(2, seed=1), arrow))
    assert refused(push, game, ACROSS[arrow]) is Reason.PUSHED_BACK
    assert {str(each) for each, _ in game.view().maze.shifts()} == set(ACROSS) - {ACROSS[arrow]}
    other = next(each for each in ACROSS if each not in (arrow, ACROSS[arrow]))
    assert push(stay(push(game, other)), ACROSS[arrow]).phase is Phase.MOVE


@pytest.mark.parametrize("arrow", ACROSS)
def test_every_pawn_pushed_off_comes_round_and_reaches_from_there(arrow):
    rider = str(Board.CLASSIC.lines[sq(arrow)].squares[2])
    view = push(standing_on(deal(4, seed=2), ACROSS[arrow], ACROSS[arrow], rider, "c3"), arrow).view()
    assert [str(seat.at) for seat in view.seats] == [arrow, arrow, str(Board.CLASSIC.lines[sq(arrow)].squares[3]), "c3"]
    assert view.reachable == view.maze.reach(sq(arrow))


def test_the_shift_is_compulsory_and_comes_once():
    game = deal(2, seed=1)
    assert refused(game.move, sq("a1")) is Reason.SHIFT_FIRST
    assert refused(push, push(game, "b1"), "d1") is Reason.ALREADY_SHIFTED
    assert refused(push, game, "c1") is Reason.NO_ARROW


def test_square_a1_and_seat_0_are_not_nothing():
    game = push(deal(2, seed=1), ARROWS[0]).move(sq("a1"))
    assert sq("a1")
    assert str(game.history.last.turn).endswith(" a1")
    assert game.view(0).seats[0].cards
    assert not game.view(0).seats[1].cards
    assert example("whole-game-for-1").view().winner == 0


def test_one_player_keeps_playing():
    game = stay(push(deal(1, seed=1), "b1"))
    assert (game.mover, game.phase) == (0, Phase.SHIFT)


def test_walking_over_a_treasure_or_a_deeper_card_finds_nothing():
    game = example("shifted-not-moved")
    assert sq("e5") in game.view().maze.path(sq("e7"), sq("e3"))
    passing = changed(game, 1, ["key", "cup", "gem", "orb"])
    assert passing.move(sq("e4")).history.last.found is None
    assert passing.move(sq("g2")).history.last.found is None
    assert passing.move(sq("e5")).history.last.found == "gem"
    assert changed(passing, 1, open_cards=True).move(sq("g2")).history.last.found == "orb"


def test_nobody_wins_at_home_in_another_players_turn():
    game = stay(push(changed(deal(2, seed=1), 1, []), "d1"))
    assert game.view().winner is None
    assert stay(push(game, "d1")).view().winner == 1


def test_a_view_holds_no_hidden_card():
    game = example("whole-game-for-3", 10)
    assert [len(seat.cards) for seat in game.view(1).seats] == [0, 1, 0]
    assert [seat.cards for seat in game.table_view().seats] == [(), (), ()]
    hidden = [card for hand in game.position.hands for card in hand.cards]
    everything_in_it = pickle.dumps(game.table_view()) + repr(game).encode()
    assert [card for card in hidden if card.encode() in everything_in_it] == []


def test_the_box_has_the_right_pieces():
    game = deal(3, seed=5)
    loose = [tile for place, tile in enumerate(game.start.maze.tiles) if place == 49 or place % 2 or place // 7 % 2]
    shapes = Counter(str(min(Tile(tile).rotations)) for tile in loose)
    assert shapes == {"NS": 12, "NE": 16, "NES": 6}
    assert [(hand.player.colour, len(hand.cards)) for hand in game.start.hands] == [
        ("red", 8),
        ("yellow", 8),
        ("blue", 8),
    ]
    assert [player.colour for player in deal(2, seed=1).players] == ["red", "blue"]


def test_a_seed_gives_the_same_deal_for_ever():
    game = deal(2, seed=7, cards=3)
    assert record.dumps(game).split('"""')[1].replace(" ", "").split() == [
        "┌─┬│┬┬┐",
        "┐└││└┬┐",
        "├┴├┌┬┌┤",
        "┤│└└─│┐",
        "├┐┴─┤┤┤",
        "││├┘┘─┐",
        "└┘┴─┴┐┘",
    ]
    assert [hand.cards for hand in game.start.hands] == [("dragon", "orb", "snail"), ("bow", "skull", "unicorn")]


@pytest.mark.parametrize(("players", "cards"), [(0, None), (5, None), (2, 13), (2, 0), ([Player(Colour.RED)] * 2, 1)])
def test_an_impossible_deal_is_refused(players, cards):
    with pytest.raises(ValueError, match="player"):
        deal(players, seed=1, cards=cards)


@pytest.mark.parametrize("text", ["b1 NES c3", " B1  sen  C3 ", "b1 ├ c3", "b1├c3", "b1nesc3"])
def test_notation(text):
    assert str(Turn.parse(text)) == "b1 NES c3"


@pytest.mark.parametrize("text", ["", "b1", "b1 N c3", "b1 NESW", "b1 NNE", "h1 NS", "b1 NS c8", "b1 NS c3 d4", "b1 ┼"])
def test_what_is_not_notation(text):
    with pytest.raises(NotationError):
        Turn.parse(text)


def test_names_serve_for_squares_and_tiles_and_what_is_off_the_table_is_refused():
    game = deal(2, seed=7)
    assert game.shift("g4", "NE").move("d4") == game.play(Turn("g4", "NE", "d4")) == game.play("g4 NE d4")
    for action, *arguments in ((game.shift, 1, 3), (game.view, 2), (game.view, -1), (Square.at, 7, 0)):
        with pytest.raises(ValueError, match=r"not a square|no seat|off the board"):
            action(*arguments)


def test_a_whole_turn_finishes_the_shift_already_played():
    game = example("shifted-not-moved")
    assert game.play("d1 NS e3") == game.move(sq("e3"))
    assert refused(game.play, "b1 NS e3") is Reason.ALREADY_SHIFTED


def test_the_standings_put_the_finished_first_and_equals_together():
    view = example("whole-game-for-4").view()
    assert ([seat.left for seat in view.seats], view.standings()) == ([0, 0, 1, 5], [(1, 0), (2, 1), (3, 2), (4, 3)])
    assert deal(3, seed=1, cards=[2, 1, 2]).view().standings() == [(1, 1), (2, 0), (2, 2)]


def test_a_card_that_a_seat_holds_or_has_seen_found_is_not_unseen():
    view = example("whole-game-for-3", 12).view()
    known = {*view.seats[view.mover].cards, *(played.found for played in view.history if played.found)}
    assert (len(view.unseen), known & set(view.unseen)) == (24 - len(known), set())


@pytest.mark.parametrize(("winner", "following"), [(0, 1), (1, 2), (2, 0)])
def test_playing_on_begins_with_the_seat_after_the_winner(winner, following):
    assert deal(3, seed=1).start._replace(mover=None, places=(winner,)).play_on().mover == following
