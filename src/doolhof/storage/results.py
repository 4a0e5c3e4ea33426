"""Solved puzzles, the help that was taken today, and the daily streak."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.storage.json_store import JsonStore, typed


class Result(NamedTuple):
    solved_on: date
    level: str
    seed: int | None
    day: date | None  # whose daily puzzle it was
    par: int
    turns: int
    stars: int  # none if the solution was shown
    late: bool = False  # whether it was opened after its day


class Help(NamedTuple):
    taken_on: date
    puzzle: str  # its deal's fingerprint
    solution: bool  # or else a tip


class _Kept(NamedTuple):
    results: tuple[Result, ...] = ()
    helps: tuple[Help, ...] = ()


def _result(row: dict[str, Any]) -> Result:
    solved_on, level, seed, day, par, turns, stars, late = Result(**row)
    if typed(stars, int) not in range(4):
        raise ValueError(stars)
    day = None if day is None else date.fromisoformat(str(day))
    level, seed, par, turns = typed(level, str), typed(seed, int, None), typed(par, int), typed(turns, int)
    return Result(date.fromisoformat(str(solved_on)), level, seed, day, par, turns, stars, typed(late, bool))


def _read(stored: dict[str, Any]) -> _Kept:
    """Format 1 has no `late` and no `helps`."""
    helps = (
        Help(date.fromisoformat(row["taken_on"]), typed(row["puzzle"], str), typed(row["solution"], bool))
        for row in typed(stored.get("helps", []), list)
    )
    return _Kept(tuple(map(_result, typed(stored["results"], list))), tuple(helps))


def _write(kept: _Kept) -> dict[str, Any]:
    return {"results": [each._asdict() for each in kept.results], "helps": [each._asdict() for each in kept.helps]}


_STORE = JsonStore("puzzles.json", 2, _Kept(), _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> list[Result]:
    return list(_STORE.load().results)


def add(result: Result) -> list[Result]:
    """Returns all results."""
    return list(_STORE.change(lambda kept: kept._replace(results=(*kept.results, result))).results)


def helps(puzzle: str, today: date) -> set[Help]:
    return {each for each in _STORE.load().helps if (each.puzzle, each.taken_on) == (puzzle, today)}


def add_help(taken: Help) -> None:
    """That of other days is dropped."""
    _STORE.change(
        lambda kept: kept._replace(helps=(*(each for each in kept.helps if each.taken_on == taken.taken_on), taken))
    )


def streak(results: list[Result], today: date) -> int:
    """Days in a row with their own puzzle solved unshown. It stands until today has passed without one."""
    days = {result.day for result in results if result.stars and not result.late}
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length
