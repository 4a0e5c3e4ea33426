"""Chase on the full screen."""

import pytest

from doolhof.storage.settings import Settings
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.results.look_back import LookBackScreen
from tests.sitting import Sitting
from tests.support import before_the_end, chase, example, without_finds
from tests.tui.reading import text_in

STILL = Settings(animation="off")


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("count", [2, 3, 4, 7, 11, 19, 24])
def test_every_face_up_card_is_in_the_panel_and_has_stars_on_the_maze(count, ascii):
    sitting = Sitting(game := without_finds(chase(4), count - 1), (80, 24), STILL, ascii=ascii)
    view, star = game.view(), sitting.look.spell("★")
    in_the_panel = text_in(sitting, "#card")
    assert count == 2 or all(symbols.treasure(sitting.look, card) in in_the_panel for card in view.face_up)
    for square in set(view.board.squares) - set(view.maze.pawns):
        has_stars = any(cell[0] == star for row in sitting.cells_in(sitting.layout.tile(square)) for cell in row)
        assert has_stars == (view.maze.treasure_at(square) in view.face_up)


def test_nobody_looks_away_or_takes_the_keyboard_and_a_tip_stays():
    sitting = Sitting(chase(3), settings=STILL)
    assert sitting.says("Be the first on a face-up treasure.")
    assert sitting.press("d", "1", "enter", "s").wait(1).says("Joost's turn", "Face up", "one more card is face up")
    assert "🏠" not in sitting.text
    assert not sitting.says("Next:")
    assert not sitting.press("t", "t", "t").wait(10).says("look away")
    assert len(sitting.press("enter").wait(1).press("enter").wait(1).view.history) == 2


def test_it_is_chosen_in_new_game_and_remembered():
    sitting = Sitting(NewGameScreen, (80, 24)).click("#chase")
    assert sitting.says("Race", "✓ Chase", "Together")
    assert sitting.choose("+ Player").click("#start").view.kind.name == "chase"
    assert Sitting(NewGameScreen).says("✓ Chase")


def test_the_end_names_the_winner_and_offers_a_look_back():
    game = example("chase-won")
    sitting = Sitting(before_the_end(game), settings=STILL).press(*str(game.history.last.turn.square), "enter").wait(4)
    assert sitting.says(f"{game.players[game.table_view().winner].name} wins")
    assert isinstance(sitting.choose("Look back").screen, LookBackScreen)
