"""On macOS, platformdirs 4.16 obeys the XDG variables and 4.2 does not. Files stored under either must be found."""

from datetime import date
from types import SimpleNamespace

import pytest

from doolhof.engine import Board
from doolhof.storage import files, results, saves, scores, settings
from tests.support import example, run

GAME = example("not-started")
LIBRARY, DATA, CONFIG = "Library/Application Support/doolhof", "data/doolhof", "config/doolhof"


@pytest.fixture(params=[(LIBRARY, LIBRARY), (DATA, CONFIG)], ids=["platformdirs 4.2", "platformdirs 4.16"])
def mac(request, monkeypatch, tmp_path):
    """A Mac on which both XDG variables are set. Returns its home folder."""
    data, config = (str(tmp_path / name) for name in request.param)
    dirs = SimpleNamespace(user_data_dir=lambda *_, **__: data, user_config_dir=lambda *_, **__: config)
    monkeypatch.setattr(files, "platformdirs", dirs)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files, "_try_lock", lambda _descriptor: True)  # Windows has no fcntl
    monkeypatch.delenv("DOOLHOF_HOME")
    for variable, name in {"HOME": "", "USERPROFILE": "", "XDG_DATA_HOME": "data", "XDG_CONFIG_HOME": "config"}.items():
        monkeypatch.setenv(variable, str(tmp_path / name))
    return tmp_path


def store_everything(monkeypatch, data, config):
    with monkeypatch.context() as patch:
        patch.setenv("DOOLHOF_HOME", str(data))
        saves.Save().write(GAME)
        scores.add(scores.Score("game", date.today(), Board.CLASSIC, ()))
        results.add(results.Result(date.today(), "easy", 1, None, 1, 1, 3))
        patch.setenv("DOOLHOF_HOME", str(config))
        settings.change(theme="light")


@pytest.mark.parametrize(("data", "config"), [(LIBRARY, LIBRARY), (DATA, CONFIG), (LIBRARY, CONFIG), (DATA, LIBRARY)])
def test_what_either_version_stored_is_found_and_added_to(mac, monkeypatch, capsys, data, config):
    store_everything(monkeypatch, mac / data, mac / config)
    assert (len(scores.load()), len(results.load()), settings.load().theme) == (1, 1, "light")
    saves.Save().write(GAME)
    assert [entry.path.parent for entry in saves.entries()] == [mac / data / "games"] * 2
    assert run(capsys, "games")[2] == ""


def test_a_first_start_uses_the_library_folder(mac):
    assert {path.parent for path in (saves.folder(), scores.path(), results.path(), settings.path())} == {mac / LIBRARY}


def test_with_files_in_both_folders_the_unused_ones_are_named(mac, monkeypatch, capsys):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    store_everything(monkeypatch, mac / DATA, mac / CONFIG)
    assert saves.folder() == mac / DATA / "games"
    assert str(mac / LIBRARY / "games") in run(capsys, "games")[2]
    assert str(mac / LIBRARY / "scores.json") in run(capsys, "scores")[2]


def test_doolhof_home_comes_first(mac, monkeypatch):
    store_everything(monkeypatch, mac / DATA, mac / CONFIG)
    monkeypatch.setenv("DOOLHOF_HOME", str(mac / "own"))
    assert (saves.folder().parent, settings.path().parent) == (mac / "own", mac / "own")
