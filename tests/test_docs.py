"""The manual stays true. Its Python examples run as doctests."""

import re

import pytest

from doolhof import record
from doolhof.storage import settings
from doolhof.text.commands import Command
from tools import pictures

DOCS = pictures.ROOT / "docs"


def toml_in(page):
    return re.search(r"```toml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_pictures_show_todays_game():
    stored = {path.name: path.read_text(encoding="utf-8") for path in pictures.FOLDER.glob("*.svg")}
    assert [name for name, picture in pictures.pictures().items() if stored.pop(name) != picture] == [], "make pictures"
    assert not stored


def test_the_example_record_opens():
    assert record.loads(toml_in("record.md")).phase == "move"


def test_the_example_settings_open_and_every_command_is_listed(home):
    home.mkdir()
    settings.path().write_text(toml_in("settings.md"), encoding="utf-8")
    assert settings.load().keys[Command.TURN] == ("x", "f5")
    assert all(f"`{command}`" in (DOCS / "settings.md").read_text(encoding="utf-8") for command in Command)


@pytest.mark.parametrize("page", [pictures.ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / (file or page.name)).read_bytes()
        assert not heading or f"# {heading.replace('-', ' ')}\n".encode() in text.lower()
