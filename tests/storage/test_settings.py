from pathlib import Path

import pytest

from doolhof.storage import settings
from doolhof.text.commands import Command
from tests.support import stored


def test_frozen_settings_open_whole():
    stored((Path(__file__).parents[1] / "frozen" / "settings.toml").read_text(encoding="utf-8"))
    loaded = settings.load()
    assert loaded[:5] == ("nl", "high-contrast", "off", 5, ("Anna", "Théo"))
    assert (loaded.keys[Command.TURN], loaded.keys[Command.STAY]) == (("x", "f5"), ("s",))


def test_a_change_keeps_the_other_settings():
    stored('theme = "light"\n[keys]\nturn = "x"\n')
    settings.change(animation="off")
    loaded = settings.load()
    assert (loaded.theme, loaded.animation, loaded.keys[Command.TURN]) == ("light", "off", ("x",))


def test_a_change_does_not_overwrite_a_broken_file():
    stored("theme = ")
    with pytest.raises(settings.SettingsError):
        settings.change(animation="off")
    assert settings.path().read_text(encoding="utf-8") == "theme = "


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_curly_quotes_are_read_and_survive_a_change(encoding):
    stored("")
    text = '# Oma’s “own”\ntheme = “light”\nnames = [“Zoë”, "“Jo”"]\n[keys]\nturn = ‘x’\n'
    settings.path().write_bytes(text.encode(encoding))
    before = settings.load()
    assert (before.theme, before.names, before.keys[Command.TURN]) == ("light", ("Zoë", "“Jo”"), ("x",))
    settings.change(animation="off")
    assert settings.load() == before._replace(animation="off")
    assert "# Oma’s “own”" in settings.path().read_text(encoding="utf-8")
