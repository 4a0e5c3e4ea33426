import pytest
from doolhof.tui.kit.form import Press

from doolhof.engine import deal
from doolhof.storage import settings
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from tests.support import GAMES, Sitting, run


def stored(text):
    settings.path().parent.mkdir(exist_ok=True)
    settings.path().write_text(text, encoding="utf-8")


def test_keys_work_and_show_as_bound():
    stored('[keys]\nturn = "x"\nquit = ["ctrl+q"]')
    sitting = Sitting(deal(2, seed=1), settings=settings.load())
    assert sitting.says("x ↻", "ctrl+q quit")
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
    sitting = Sitting().choose("Settings").click(Press("theme"))
    assert sitting.says("light", "not stored")
    assert settings.path().read_text(encoding="utf-8") == text


def test_the_screen_stores_each_change_but_no_flag():
    sitting = Sitting(settings=Settings(animation="off")).choose("Settings").click(Press("theme")).click(Press(0))
    sitting.press(*"Zoë").click(Press("Keys")).click(Press(Command.TIP)).press("s")
    assert sitting.says("already the key")
    sitting.press("enter", "i", "escape").click(Press("language")).press("right")
    assert sitting.says("Instellingen")
    loaded = settings.load()
    assert loaded[:5] == ("nl", "light", "normal", 3, ("Zoë",))
    assert loaded.keys[Command.TIP] == ("i",)
