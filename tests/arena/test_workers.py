"""The arena and bots that misbehave."""

import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from doolhof.arena import tournament, workers
from tests.support import run

LOOP = "def choose(view):\n    while True: pass\n"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return (tmp_path / "naughty.py").write_text


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (LOOP, "naughty:choose: deal 1, turn 2: No answer after 0.5 s."),
        ("while True: pass", "naughty:choose: No answer"),
        ("import sys; sys.exit()", "naughty:choose: SystemExit"),
        ("import os; os._exit(0)", "naughty:choose: A bot ended its process."),
    ],
)
def test_a_bot_that_hangs_or_exits_is_named(capsys, bot, code, told):
    bot(code)
    patience = ["--patience", "0.5"] if "while" in code else []
    status, out, err = run(capsys, "arena", "easy", "naughty:choose", "--games", "1", *patience)
    assert (status, out) == (1, "")
    assert "naughty:choose" in err and told.rpartition(": ")[2] in err
    assert not multiprocessing.active_children()


def test_a_slow_bot_is_named_once_with_its_deal_and_turn(bot, monkeypatch):
    bot(LOOP)
    monkeypatch.setattr(workers, "SLOW", 0.3)
    told = []

    def warn(text):
        told.append(text)
        if "turn" in text:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(workers.outcomes(tournament.Match(("naughty:choose", "easy"), 1, seed=7), warn=warn))
    assert told[-1] == "naughty:choose: deal 7, turn 1: No answer after 0.3 s. Still waiting."
    assert not multiprocessing.active_children()


def test_workers_speak_the_language_and_a_million_games_begin_at_once(capsys, bot):
    bot("def choose(view): return 'a1 NS a1'")
    assert "donne 1, tour 1\xa0: " in run(capsys, "arena", "naughty:choose", "easy", "--lang", "fr")[2]
    match = tournament.Match(("easy", "easy"), 1_000_000, cards=1)
    with closing(workers.outcomes(match)) as running:
        assert [next(running).turns for _game in range(3)] == [tournament.play(match, game).turns for game in range(3)]


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_no_worker_outlives_a_killed_arena(bot):
    bot("import os\ndef choose(view):\n    os.write(2, b'%d\\n' % os.getpid())\n    10 ** 10 ** 10\n")
    command = [sys.executable, "-m", "doolhof", "arena", "naughty:choose", "easy"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=os.environ) as process:
        worker = int(process.stderr.readline())
        process.kill()

    def alive():
        try:
            return ") Z " not in Path(f"/proc/{worker}/stat").read_text()
        except OSError:
            return False

    for _look in range(200):
        time.sleep(0.05 * alive())
    assert not alive()
