from collections import Counter

import pytest

from doolhof import record
from doolhof.engine import ARROWS, SQUARES, Board, Colour, Player, deal
from tests.support import text_of

SMALL = text_of("small-board")


def test_the_box_holds_what_the_rules_say():
    view = deal(4, seed=1, board="small").view()
    assert " ".join(map(str, view.board.arrows)) == "b1 d1 e2 e4 d5 b5 a4 a2"
    assert [str(seat.home) for seat in view.seats] == [str(seat.at) for seat in view.seats] == ["a1", "e1", "e5", "a5"]
    loose = [view.maze.spare, *(view.maze.tile_at(square) for square in view.board.squares if not square.fixed)]
    assert Counter(str(min(tile.rotations)) for tile in loose) == {"NS": 6, "NE": 8, "NES": 3}
    assert ([seat.left for seat in view.seats], len(view.unseen)) == ([3] * 4, 11)
    assert (Board.CLASSIC.squares, len(ARROWS), str(Colour.BLUE.home)) == (SQUARES, 12, "g7")


def test_a_game_is_always_written_in_format_5_and_read_under_any_earlier_number():
    written = SMALL.replace("format = 2", "format = 5").replace("[rules]\n", '[rules]\nkind = "race"\n')
    assert record.dumps(record.loads(SMALL)) == written
    game = deal([Player("red", "Mila", little=True, id="m"), Player("blue", bot="match")], seed=1, candles=9, fair=True)
    assert (text := record.dumps(game)).startswith("format = 5\n") and "little = true" in text
    assert [record.loads(text.replace("format = 5", f"format = {number}")) for number in (1, 2, 3, 4, 5)] == [game] * 5


def test_only_an_older_format_makes_a_little_one_of_the_two_rules():
    text = record.dumps(
        deal([Player("red", open_cards=True, return_home=False), Player("blue", open_cards=True)], seed=1)
    )
    for number, little in ((3, [True, False]), (4, [False, False])):
        assert [each.little for each in record.loads(text.replace("= 5", f"= {number}")).players] == little


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a4 EW a1", "a6 EW a1", "turn 1: a6 is not on the small board."),
        ("a4 EW a1", "a4 EW g1", "turn 1: g1 is not on the small board."),
        ('owl = "b5"', 'owl = "f2"', 'treasures.owl: "f2" is not a square from a1 to e5.'),
        ('colour = "red"', 'colour = "red"\nat = "a7"', 'players[1].at: "a7" is not a square from a1 to e5.'),
        ('owl = "b5"', 'owl = "b5"\nbat = "d2"', 'treasures.bat: "bat" is not on the small board.'),
        ('"cup",', '"skull",', 'players[1].cards: "skull" is not on the small board.'),
        ("┌ ┐ ─ ─ ┤", "┌ ┐ ─ ─ ┤ ─ ─", "board: The board has 5 rows, so row 2 needs 5 tiles, not 7."),
        ("┌ ┐ ─ ─ ┤\n", "", "board: The board needs 7 rows, or 5 if it is the small one, not 4."),
    ],
)
def test_each_fault_is_named(old, new, cause):
    with pytest.raises(record.RecordError) as caught:
        record.loads(SMALL.replace(old, new))
    assert str(caught.value) == cause
