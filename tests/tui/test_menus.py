"""What holds for every menu and dialog: names stay text, and a doubled click or Enter acts once."""

from functools import partial

import pytest
from textual import events

from doolhof.setup.dealing import setup_of
from doolhof.storage import saves
from doolhof.tui.menus.saved_games import SavedGamesScreen
from doolhof.tui.menus.scores import ScoresScreen
from doolhof.tui.menus.settings import SettingsScreen
from doolhof.tui.menus.start import StartScreen
from doolhof.tui.widgets.dialog import Dialog
from tests.sitting import Sitting, options_form
from tests.support import changed, example, finished, saved

NAMES = ("[/bold]", "[b", "{name}", "$accent")


def test_names_that_look_like_markup_stay_text():
    game = example("whole-game-for-4")
    for seat, name in enumerate(NAMES):
        game = changed(game, seat, name=name)
    finished(game)
    sitting = Sitting(partial(options_form, setup_of(game)), (120, 30))

    def shown_in(selector):
        return "\n".join("".join(cell[0] for cell in row) for row in sitting.cells_in(sitting.area_of(selector)))

    for name in NAMES:
        assert name in sitting.wait(0.5).text
        assert name in sitting.select("#first", name).text
        assert name in shown_in("#first")
    sitting.wait(0.5).click("#first")
    assert all(name in shown_in("#first OptionList") for name in NAMES)
    sitting.press("escape").show(StartScreen).choose("New game")
    assert all(name in shown_in("#faces") for name in NAMES)
    sitting.choose("Change a person")
    assert all(name in shown_in("#person-list") for name in NAMES)
    sitting.press("escape", "escape").choose("Scores")
    assert all(name in shown_in("#family") for name in NAMES)
    sitting.choose("All time")
    assert all(name in shown_in("#people") for name in NAMES)
    for number in range(len(NAMES)):
        sitting.wait(0.5).press("home", *["down"] * number, "enter")
        [name] = [each for each in NAMES if each in shown_in(".heading")]
        assert all(other in shown_in("#table") for other in NAMES if other != name)
        assert f"Forget {name}?" in sitting.click("#forget").text
        sitting.press("n", "escape")
    sitting.press("escape")
    assert ", ".join(NAMES) in sitting.choose("Saved games").text
    sitting.press("enter")
    assert ", ".join(NAMES) in shown_in(".heading")
    assert f"Look back: {NAMES[0]} wins" in sitting.choose("Look back").press("y").text
    assert NAMES[1] in shown_in("#moments")
    sitting.do(lambda: sitting.app.push_screen(Dialog("", " ".join(NAMES), {name: name for name in NAMES})))
    assert " ".join(NAMES) in shown_in("#dialog-text")
    assert all(name in shown_in(".buttons") for name in NAMES)


def test_the_second_half_of_a_double_click_does_not_act_on_the_next_screen():
    sitting = Sitting()
    spot = sitting.area_of("#new").offset + (4, 3)  # noqa: RUF005 - this adds to an offset
    before = sitting.click_at(*spot).text
    assert sitting.wait(0.1).click_at(*spot).text == before
    assert sitting.wait(1).click_at(*spot).text != before


def test_the_second_half_of_a_double_click_does_not_act_on_a_list_that_the_first_opened():
    sitting = Sitting(SettingsScreen)
    x, y = sitting.area_of("#theme").offset
    sitting.select("#theme", "light").wait(1).click_at(x + 2, y).wait(0.1).click_at(x + 2, y + 1)
    assert sitting.app.settings.theme == "light"
    assert sitting.wait(1).click_at(x + 2, y + 1).app.settings.theme == "dark"


@pytest.mark.parametrize("pause", [None, 0.1])
def test_a_doubled_enter_opens_one_screen_and_answers_one_dialog(pause):
    def doubled_enter():
        sitting.wait(1)
        if pause:
            sitting.press("enter").wait(pause).press("enter")
        else:
            sitting.send(events.Key("enter", "\r"), events.Key("enter", "\r"))
        return [type(screen) for screen in sitting.app.screen_stack[1:]]

    saved(example("whole-game-for-2", 3))
    sitting = Sitting(ScoresScreen)
    assert doubled_enter() == [ScoresScreen, SavedGamesScreen]
    assert doubled_enter() == [ScoresScreen, SavedGamesScreen, Dialog]
    sitting.press("right", "right")
    doubled_enter()
    assert sitting.says("Delete this game?")
    assert len(saves.entries()) == 1


def test_the_mouse_alone_leaves_any_menu_by_its_footer():
    sitting = Sitting()
    for label in ("New game", "Puzzles", "Scores", "Settings", "help"):
        assert not isinstance(sitting.choose(label).screen, StartScreen)
        assert isinstance(sitting.choose("back").screen, StartScreen)
    assert sitting.choose("help").choose("treasures and signs").says("within reach")
    assert isinstance(sitting.choose("settings").screen, SettingsScreen)
    assert sitting.choose("Keys").choose("take back").says("Press the new key")
    assert not sitting.says("enter OK")
    assert not sitting.choose("Press the new key").says("Press the new key")
