import pytest

from doolhof.engine import deal
from doolhof.storage import settings
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui.menus.help import HelpScreen
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.settings import KeysScreen, SettingsScreen
from doolhof.tui.puzzles.menu import PuzzlesScreen
from tests.sitting import Sitting
from tests.support import GAMES, run, stored
from tests.tui.reading import text_in


def choose_key(sitting, command, key):
    """On the Keys screen."""
    return sitting.press("end", *["up"] * list(Command)[::-1].index(command), "enter", key)


def test_keys_work_and_show_as_bound():
    stored('[keys]\nturn = "x"\nquit = ["ctrl+q"]')
    sitting = Sitting(deal(2, seed=1), settings=settings.load())
    assert sitting.says("ctrl+q quit")
    assert text_in(sitting, "#buttons").split()[:2] == ["enter", "x"]
    assert sitting.press("r").state.selection.tile is None
    assert sitting.press("x").state.selection.tile is not None
    assert "x R       turn the spare either way" in sitting.press("?").text


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('theme = "dark"\n\nlanguage = nl', "line 3: This is not valid TOML"),
        ('# theme = 1\ntheme = "pink"', 'line 2: "pink" is not known'),
        ("\npeek_time = 3", 'line 2: "peek_time" is not known'),
        ("\npeek_seconds = nan", "line 2: This must be from 1 to 60"),
        ("\nnames = [1]", "line 2: This must be text"),
        ('[keys]\ntip = "x"\nturn = "s"', 'line 3: "s" is already the key for "stay"'),
        ('[keys]\nturn = "b"', "line 2: The keys a to g"),
        ("[keys]\nquit = []", "line 2: "),
    ],
)
def test_a_broken_file_names_its_line_and_is_never_overwritten(capsys, text, warning):
    stored(text)
    status, out, err = run(capsys, "show", GAMES / "not-started.toml")
    assert (status, "is to push" in out) == (0, True)
    assert f"settings.toml: {warning}" in err
    sitting = Sitting(SettingsScreen).select("#animation", "slow")
    assert sitting.says("slow", "not stored")
    assert settings.path().read_text(encoding="utf-8") == text


def test_the_screen_stores_each_change_but_no_flag():
    sitting = Sitting(settings=Settings(animation="off")).choose("Settings").select("#theme", "light")
    sitting.wait(0.5).click("#keys")
    choose_key(sitting, Command.TIP, "s")
    assert sitting.says("already the key")
    sitting.wait(0.2).press("enter", "i", "escape").select("#language", "English").press("right")
    assert sitting.says("Instellingen")
    loaded = settings.load()
    assert loaded[:5] == ("nl", "light", "normal", 3, ())
    assert loaded.keys[Command.TIP] == ("i",)


@pytest.mark.parametrize("key", [",", "ctrl+l", "ctrl+p", "ctrl+q"])
def test_a_chosen_key_beats_textuals_own_in_a_menu_and_on_the_board(key):
    sitting = Sitting(deal(2, seed=1)).press("?", "tab").click("#keys")
    choose_key(sitting, Command.HELP, key)
    assert settings.load().keys[Command.HELP] == (key,)
    assert isinstance(sitting.press("?").screen, KeysScreen)
    assert isinstance(sitting.press(key).screen, HelpScreen)
    assert sitting.press(*["escape"] * 4, "?").screen is sitting.board_screen
    assert isinstance(sitting.press(key).screen, HelpScreen)
    assert not sitting.has_quit


def test_menus_follow_rebound_keys_and_the_footer_names_them():
    chosen = {Command.UP: "i", Command.DOWN: "y", Command.LEFT: "+", Command.RIGHT: "-"}
    chosen |= {Command.CONFIRM: "x", Command.CANCEL: "z"}
    keys = {**DEFAULT_KEYS, **{command: (key,) for command, key in chosen.items()}}
    sitting = Sitting(settings=Settings(keys=keys)).press("y", *"----", "x")
    assert isinstance(sitting.screen, SettingsScreen)
    assert sitting.says("+iy- choose", "x OK", "z back")
    assert sitting.press("y", "y", "x", "y", "x").app.settings.theme == "light"
    assert sitting.wait(0.2).press("x", "y", "z", "+").app.settings.theme == "dark"
    assert sitting.press("z").says("New game")


def test_letters_that_are_keys_can_be_typed_into_a_name():
    sitting = Sitting(NewGameScreen).click("#add-person").press(*"hjkl q?")
    assert sitting.press("enter").wait(0.6).click("#start").view.players[0].name == "hjkl q?"


@pytest.mark.parametrize(
    ("name", "value", "label"),
    [("language", "de", "Deutsch"), ("theme", "light", "light"), ("ascii", True, "ASCII only")],
)
def test_a_change_during_a_game_shows_at_once_on_every_screen_underneath(name, value, label):
    selector = "#look" if name == "ascii" else f"#{name}"
    in_puzzle = name == "language"  # there a menu lies under the board

    def seen_on_the_way_back(sitting):
        return [
            sitting.cells,
            *(sitting.press(key).cells for key in (("escape", "escape", "q") if in_puzzle else ("escape", "escape"))),
        ]

    def in_settings(**changes):
        sitting = Sitting(PuzzlesScreen if in_puzzle else deal(2, seed=1), settings=Settings(**changes))
        (sitting.click("#today") if in_puzzle else sitting).press("?", "tab")
        return sitting.do(sitting.screen.query_one(selector).focus)

    sitting = in_settings()
    before = sitting.cells
    seen = seen_on_the_way_back(sitting.select(selector, label))
    assert seen[0] != before
    assert seen == seen_on_the_way_back(in_settings(**{name: value}))


def test_a_dialog_is_not_left_in_the_old_language():
    sitting = Sitting(deal(2, seed=1)).press("q", "?", "escape")
    assert sitting.says("Quit, leave or join?")
    sitting.press("?", "tab").select("#language", "Deutsch").press("escape", "escape")
    assert sitting.cells == Sitting(deal(2, seed=1)).cells
