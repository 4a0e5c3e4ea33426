"""What only Windows or macOS does, acted out so that it is tested everywhere."""

import errno
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from doolhof.storage import files
from doolhof.text import language


@pytest.fixture
def save(tmp_path):
    (tmp_path / "save").write_bytes(b"old")
    return tmp_path / "save"


def hold_open(monkeypatch, platform, pauses):
    """Renaming is refused until the writer has paused this often. Returns the pauses."""
    taken, rename = [], Path.replace

    def refuse(draft, path):
        if len(taken) < pauses:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(draft, path)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=taken.append))
    monkeypatch.setattr(Path, "replace", refuse)
    return taken


def test_windows_waits_for_a_program_that_has_the_save_open(monkeypatch, save):
    hold_open(monkeypatch, "win32", 3)
    files.replace(save, b"new")
    assert save.read_bytes() == b"new"


@pytest.mark.parametrize(("platform", "patience"), [("win32", 0.5), ("linux", 0)])
def test_a_lasting_refusal_soon_fails_and_keeps_the_old_save(monkeypatch, save, platform, patience):
    pauses = hold_open(monkeypatch, platform, 1000)
    with pytest.raises(PermissionError):
        files.replace(save, b"new")
    assert sum(pauses) <= patience
    assert [path.read_bytes() for path in save.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
def test_a_save_that_is_really_open_is_replaced_once_it_is_closed(monkeypatch, save):
    with save.open("rb") as reader:
        monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _pause: reader.close()))
        files.replace(save, b"new")
        assert reader.closed
    assert save.read_bytes() == b"new"


@pytest.fixture
def preferences(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    return tmp_path / "Library/Preferences/.GlobalPreferences.plist"


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ({}, "nl"),
        ({"LANG": "C.UTF-8"}, "nl"),
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANGUAGE": "fr"}, "fr"),
        ({"LC_ALL": "C.UTF-8"}, "en"),
    ],
)
def test_a_mac_speaks_its_preferred_language_unless_the_locale_names_one(monkeypatch, preferences, variables, spoken):
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fy-NL", "nl-BE", "en"]}, fmt=plistlib.FMT_BINARY))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language.system_language() == spoken


@pytest.mark.parametrize("content", [None, b"bplist00", b"<plist><dict>", plistlib.dumps({})], ids=range(4))
def test_a_mac_without_readable_preferences_speaks_english(preferences, content):
    if content:
        preferences.write_bytes(content)
    assert language.system_language() == "en"
