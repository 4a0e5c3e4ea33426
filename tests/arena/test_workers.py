"""The arena and bots that misbehave."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing, suppress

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


# Each worker begins only once the arena has gone, and has no other thread, as under a bot that never lets one run.
LATE_WORKERS = """
import os, runpy, threading, time
def begin_late(arena=os.getpid()):
    os.write(2, b"forked\\n")
    while os.getppid() == arena:
        time.sleep(0.01)
os.register_at_fork(after_in_child=begin_late)
threading.Thread.start = lambda thread: None
runpy.run_module("doolhof", run_name="__main__")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a bot can keep its worker from ending")
@pytest.mark.parametrize("start", [("-m", "doolhof"), ("-c", LATE_WORKERS)], ids=["running", "starting"])
def test_no_worker_outlives_a_killed_arena(bot, start):
    bot("import os\ndef choose(view):\n    os.write(2, b'thinking\\n')\n    10 ** 10 ** 10\n")
    command = [sys.executable, *start, "arena", "naughty:choose", "easy"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert process.stderr.readline() in (b"thinking\n", b"forked\n")
            process.kill()
            process.communicate(timeout=10)  # it reads until no worker has the pipe open
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
