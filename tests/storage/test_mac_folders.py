"""Earlier releases stored a Mac's files in its Library, even when XDG variables named other folders."""

import sys
from types import SimpleNamespace

import pytest
from platformdirs.macos import MacOS

from doolhof.storage import files, results, saves, scores, settings
from tests.support import example, finished, run, solved

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other paths, and no such links")
LIBRARY, DATA, CONFIG = "Library/Application Support/doolhof", "data/doolhof", "config/doolhof"


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """A Mac on which both XDG variables are set. Returns its home folder."""
    dirs = SimpleNamespace(
        user_data_dir=lambda *names, **options: MacOS(*names, **options).user_data_dir,
        user_config_dir=lambda *names, **options: MacOS(*names, **options).user_config_dir,
    )
    monkeypatch.setattr(files, "platformdirs", dirs)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delenv("DOOLHOF_HOME")
    for variable, name in {"HOME": "", "XDG_DATA_HOME": "data", "XDG_CONFIG_HOME": "config"}.items():
        monkeypatch.setenv(variable, str(tmp_path / name))
    return tmp_path


def store_everything(monkeypatch, data, config, game="whole-game-for-2"):
    with monkeypatch.context() as patch:
        patch.setenv("DOOLHOF_HOME", str(data))
        finished(example(game))
        solved("Anna")
        patch.setenv("DOOLHOF_HOME", str(config))
        settings.change(theme="light")


def is_all_there():
    return (len(saves.entries()), len(scores.load().games), len(results.load()), settings.load().theme) == (
        1,
        1,
        1,
        "light",
    )


@pytest.mark.parametrize(("data", "config"), [(LIBRARY, LIBRARY), (DATA, CONFIG), (LIBRARY, CONFIG), (DATA, LIBRARY)])
def test_the_first_command_moves_the_files_to_the_folders_that_the_variables_name(
    mac, monkeypatch, capsys, data, config
):
    store_everything(monkeypatch, mac / data, mac / config)
    assert run(capsys, "games")[::2] == (0, "")
    assert is_all_there() and (scores.path().parent, settings.path().parent) == (mac / DATA, mac / CONFIG)
    assert not list((mac / LIBRARY).glob("[!.]*"))


def test_without_the_variables_they_stay_in_the_library(mac, monkeypatch):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    monkeypatch.delenv("XDG_DATA_HOME"), monkeypatch.delenv("XDG_CONFIG_HOME")
    files.move_mac_files()
    assert is_all_there() and scores.path().parent == settings.path().parent == mac / LIBRARY


def test_files_that_both_folders_have_are_not_overwritten(mac, monkeypatch):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    store_everything(monkeypatch, mac / DATA, mac / CONFIG, "whole-game-for-3")
    files.move_mac_files()
    assert len(scores.load().games[0].entrants) == 3 and (mac / LIBRARY / "scores.json").exists()


def test_a_link_still_leads_to_its_file(mac, monkeypatch):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    (mac / LIBRARY / "scores.json").rename(mac / "Library" / "ours.json")
    (mac / LIBRARY / "scores.json").symlink_to("../../ours.json")
    files.move_mac_files()
    assert is_all_there() and scores.path().is_symlink()


def test_a_move_that_fails_is_named_and_loses_nothing(mac, monkeypatch, capsys):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    (mac / "data").write_text("")
    assert "A file stands where a folder should be" in run(capsys, "scores")[2]
    assert (mac / LIBRARY / "scores.json").exists()


def test_doolhof_home_moves_nothing(mac, monkeypatch):
    store_everything(monkeypatch, mac / LIBRARY, mac / LIBRARY)
    monkeypatch.setenv("DOOLHOF_HOME", str(mac / "own"))
    files.move_mac_files()
    assert (saves.folder().parent, settings.path().parent, saves.entries()) == (mac / "own", mac / "own", [])
