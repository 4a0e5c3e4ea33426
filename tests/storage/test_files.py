"""Locks, modes and sizes."""

import errno
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from doolhof.storage import files, json_store, people, results, scores
from doolhof.storage.json_store import StoreError
from tests.support import example, finished, on_disk, run

needs_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
needs_root = pytest.mark.skipif(
    sys.platform == "win32" or os.geteuid() != 0, reason="only root can act as two accounts"
)
FAMILY, ANNA, JOOST = 4000, 4001, 4002


def test_a_folder_that_is_locked_refuses_a_second_writer_and_is_free_afterwards(monkeypatch, home):
    monkeypatch.setattr(files, "_LOCK_TIMEOUT", 0.05)
    with files.locked(home):
        assert "busy" in finished(example("whole-game-for-2")).warning.lower()
    assert finished(example("whole-game-for-3")).warning == ""


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_disk_without_locks_is_written_all_the_same(monkeypatch, code):
    def refuse(*_arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    assert finished(example("whole-game-for-2")).warning == ""
    assert len(on_disk()) == len(scores.load().games) == 1


@needs_modes
def test_a_write_keeps_the_mode():
    finished(example("whole-game-for-2"))
    assert scores.path().stat().st_mode & 0o777 == 0o600
    scores.path().chmod(0o664)
    finished(example("whole-game-for-3"))
    assert (scores.path().stat().st_mode & 0o777, len(scores.load().games)) == (0o664, 2)


def as_account(account, job):
    if (child := os.fork()) == 0:
        try:
            os.setgroups([FAMILY]), os.setgid(account), os.setuid(account), os.umask(0o077)
            job()
            os._exit(0)
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0


@needs_root
@pytest.mark.filterwarnings("ignore:.*fork")
def test_two_accounts_take_turns_at_one_file(request):
    folder = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other accounts
    request.addfinalizer(lambda: shutil.rmtree(folder))
    with files.locked(folder / "imports"):  # they may not be able to read the modules either
        (file := folder / "scores.json").write_bytes(b"")
    (folder / ".draft").touch(0o600)
    for path, mode in ((folder, 0o770), (file, 0o660)):
        os.chown(path, ANNA, FAMILY), path.chmod(mode)

    def add_one():
        with files.locked(folder):
            files.replace(file, file.read_bytes() + b"x")

    for account in (JOOST, ANNA, JOOST):
        as_account(account, add_one)
    assert file.read_bytes() == b"xxx"


@pytest.mark.parametrize("store", [scores, people, results])
def test_a_huge_file_is_refused_without_being_read(home, monkeypatch, store):
    home.mkdir()
    with store.path().open("wb") as file:
        file.truncate(100 << 20)
    sizes, read = [], files.read
    monkeypatch.setattr(files, "read", lambda *arguments: sizes.append(len(data := read(*arguments))) or data)
    with pytest.raises(StoreError, match="larger than 16 MiB"):
        store.load()
    assert sizes == [(16 << 20) + 1]


def test_a_game_ends_well_beside_huge_scores(home, capsys):
    home.mkdir()
    with scores.path().open("wb") as file:
        file.truncate(100 << 20)
    assert "larger than 16 MiB" in finished(example("whole-game-for-2")).warning
    assert run(capsys, "scores")[0] == 1 and scores.path().stat().st_size == 100 << 20


def test_the_game_never_writes_a_file_that_it_would_refuse(monkeypatch):
    finished(example("whole-game-for-2"))
    monkeypatch.setattr(json_store, "SIZE_LIMIT", scores.path().stat().st_size + 10)
    assert "larger than" in finished(example("whole-game-for-3")).warning and len(scores.load().games) == 1
