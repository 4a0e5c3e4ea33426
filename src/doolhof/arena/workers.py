"""Runs the arena's games on all cores. Bots run only in worker processes, so that one that hangs can be killed."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from math import inf
from typing import Any

from doolhof.arena.tournament import BotError, Match, Outcome, describe_place, play
from doolhof.text import language, words
from doolhof.text.language import _

SLOW = 10.0  # seconds over one turn, after which there is a warning
_POLL_SECONDS = 0.1  # seconds between checks on the workers
_ON_PARENTS_DEATH = 1  # Linux's PR_SET_PDEATHSIG


class _Progress(ctypes.Structure):
    """What a worker is doing, in memory that it shares with the main process. `since` is 0 between games."""

    _fields_ = (("since", ctypes.c_double), ("game", ctypes.c_int), ("entrant", ctypes.c_int), ("turn", ctypes.c_int))


class _Worker:
    def __init__(self, match: Match, games: range) -> None:
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self._match, self._progress, self._warned_since = match, context.RawValue(_Progress), 0.0
        self.results, sending = context.Pipe(duplex=False)
        work = match, games, self._progress, sending, language.current_language()
        self.process = context.Process(target=_work, args=work)  # type: ignore[attr-defined]
        self.process.start()
        sending.close()  # so that the pipe ends when the worker does

    @property
    def _place(self) -> str:
        return describe_place(self._match, self._progress.game, self._progress.entrant, self._progress.turn)

    def outcome(self) -> Outcome:
        try:
            result: Outcome | BotError = self.results.recv()
        except (EOFError, OSError):
            raise BotError(words.labelled(self._place, _("A bot ended its process."))) from None
        if isinstance(result, BotError):
            raise result
        return result

    def check_time(self, timeout: float, warn: Callable[[str], None]) -> None:
        since = self._progress.since
        taken = time.monotonic() - since if since else 0
        if taken >= timeout:
            raise BotError(words.labelled(self._place, _("No answer after {seconds} s.", seconds=f"{timeout:g}")))
        if taken >= SLOW and since != self._warned_since:
            self._warned_since = since
            warn(words.labelled(self._place, _("No answer after {seconds} s. Still waiting.", seconds=f"{SLOW:g}")))


def outcomes(
    match: Match, timeout: float = inf, warn: Callable[[str], None] = lambda text: None
) -> Generator[Outcome, None, None]:
    """In the order of the games. A worker that is far ahead waits at its full pipe, so nothing piles up."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(cores, match.games)
    workers: list[_Worker] = []
    try:
        workers.extend(_Worker(match, range(first, match.games, count)) for first in range(count))
        for number in range(match.games):
            while not workers[number % count].results.poll(_POLL_SECONDS):
                for worker in workers:
                    worker.check_time(timeout, warn)
            yield workers[number % count].outcome()
    finally:
        for worker in workers:
            worker.process.kill()
            worker.process.join()


def _work(match: Match, games: range, progress: _Progress, results: Any, spoken: str) -> None:
    def on_bot_start(entrant: int, turn: int) -> None:
        progress.since, progress.entrant, progress.turn = time.monotonic(), entrant, turn

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _exit_with_parent()
    language.set_language(spoken)
    with suppress(BaseException):  # whatever else ends it, the arena says so in one line
        try:
            for progress.game in games:
                outcome = play(match, progress.game, on_bot_start)
                progress.since = 0
                results.send(outcome)
        except BotError as error:
            progress.since = 0
            results.send(error)


def _exit_with_parent() -> None:
    """End this worker when the main process ends, even if that is killed."""
    arena = multiprocessing.parent_process()
    assert arena is not None

    def wait() -> None:
        arena.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
    if sys.platform == "linux":  # where even a bot that never lets another thread run can be ended
        ctypes.CDLL(None).prctl(_ON_PARENTS_DEATH, signal.SIGKILL)
        if os.getppid() != arena.pid:  # it had ended already, so no signal will come
            os._exit(1)
