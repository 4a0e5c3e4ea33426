"""Files that people have arranged or annotated themselves stay that way."""

import sys

import pytest

from doolhof.storage import results, scores, settings
from doolhof.storage.json_store import StoreError
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.text.commands import Command
from tests.support import example, finished, stored

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")


@needs_links
def test_scores_are_written_through_a_link(home, tmp_path):
    finished(example("whole-game-for-2"))
    (shared := tmp_path / "shared").mkdir()
    scores.path().rename(shared / "ours.json")
    scores.path().symlink_to(shared / "ours.json")
    finished(example("whole-game-for-3"))
    assert scores.path().is_symlink() and len(scores.load().games) == 2


@needs_links
@pytest.mark.parametrize("store", [scores, results])
def test_a_link_that_leads_nowhere_is_named_and_left_alone(home, tmp_path, store):
    home.mkdir()
    store.path().symlink_to(tmp_path / "unplugged" / "file.json")
    for use in (store.load, lambda: (store.change if store is scores else store.add)(None)):
        with pytest.raises(StoreError, match=r"link to .*unplugged"):
            use()
    assert store.path().is_symlink() and not (tmp_path / "unplugged").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_changing_a_setting_keeps_the_comments(encoding):
    stored("")
    text = '# Für Oma\r\nTheme = "light"  # for the garden\r\n'
    text += 'ascii = False\r\n\r\n[Keys]\r\n# left-handed\r\nTurn = "x"\r\n'
    settings.path().write_bytes(text.encode(encoding))
    keys = {**DEFAULT_KEYS, Command.TURN: ("x",), Command.STAY: ("z",)}
    settings.change(theme="dark", names=("Zoë",), keys=keys)
    assert settings.load() == settings.Settings(theme="dark", names=("Zoë",), keys=keys)
    now = settings.path().read_text(encoding="utf-8")
    assert all(comment in now for comment in ("# Für Oma", '"dark"  # for the garden', "# left-handed"))
    settings.change(keys=DEFAULT_KEYS)
    assert settings.load().keys == DEFAULT_KEYS
