from pathlib import Path

from doolhof.storage import settings
from doolhof.text.commands import Command


def stored(text):
    settings.path().parent.mkdir(exist_ok=True)
    settings.path().write_text(text, encoding="utf-8")


def test_frozen_settings_open_whole():
    stored((Path(__file__).parents[1] / "frozen" / "settings.toml").read_text(encoding="utf-8"))
    loaded = settings.load()
    assert loaded[:5] == ("nl", "high-contrast", "off", 5, ("Anna", "Théo"))
    assert (loaded.keys[Command.TURN], loaded.keys[Command.STAY]) == (("x", "f5"), ("s",))
