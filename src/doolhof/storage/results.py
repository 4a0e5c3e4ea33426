"""Stores puzzle results and which hints were used today, and works out the daily streak."""

from collections.abc import Collection
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.storage.fingerprint import id_from_name
from doolhof.storage.json_store import JsonStore, typed


class Result(NamedTuple):
    solved_on: date
    level: str
    seed: int | None
    day: date | None  # the day that it was the daily puzzle for, if any
    par: int
    turns: int
    stars: int  # 0 if the solution was shown
    late: bool = False  # whether it was opened after its day
    person: str = ""  # the name of whoever solved it; empty for the household
    person_id: str = ""


class Help(NamedTuple):
    """A tip or a solution that was shown for a puzzle. It costs stars on that day."""

    taken_on: date
    puzzle: str  # its deal's fingerprint
    solution: bool  # or else a tip
    person_id: str = ""


class _Contents(NamedTuple):
    results: tuple[Result, ...] = ()
    helps: tuple[Help, ...] = ()


def _result(row: dict[str, Any]) -> Result:
    solved_on, level, seed, day, par, turns, stars, late, person, _id = Result(**row)
    if typed(stars, int) not in range(4):
        raise ValueError(stars)
    day = None if day is None else date.fromisoformat(str(day))
    level, seed, par, turns = typed(level, str), typed(seed, int, None), typed(par, int), typed(turns, int)
    solved_on, late, person = date.fromisoformat(str(solved_on)), typed(late, bool), typed(person, str)
    return Result(solved_on, level, seed, day, par, turns, stars, late, person, _person_id(row))


def _person_id(row: dict[str, Any]) -> str:
    return str(typed(row["person_id"], str)) if "person_id" in row else id_from_name(typed(row.get("person", ""), str))


def _read(stored: dict[str, Any]) -> _Contents:
    """Format 1 has no `late` and no `helps`, format 2 no `person`, and format 3 no `person_id`."""
    helps = (
        Help(
            date.fromisoformat(row["taken_on"]),
            typed(row["puzzle"], str),
            typed(row["solution"], bool),
            _person_id(row),
        )
        for row in typed(stored.get("helps", []), list)
    )
    return _Contents(tuple(map(_result, typed(stored["results"], list))), tuple(helps))


def _write(contents: _Contents) -> dict[str, Any]:
    return {
        "results": [each._asdict() for each in contents.results],
        "helps": [each._asdict() for each in contents.helps],
    }


_STORE = JsonStore("puzzles.json", 4, _Contents(), _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> list[Result]:
    return list(_STORE.load().results)


def add(result: Result) -> None:
    _STORE.change(lambda contents: contents._replace(results=(*contents.results, result)))


def helps(puzzle: str, today: date) -> set[Help]:
    return {each for each in _STORE.load().helps if (each.puzzle, each.taken_on) == (puzzle, today)}


def add_help(taken: Help) -> None:
    """Entries for other days are dropped."""
    _STORE.change(
        lambda contents: contents._replace(
            helps=(*(each for each in contents.helps if each.taken_on == taken.taken_on), taken)
        )
    )


def forget(person_ids: Collection[str]) -> None:
    _STORE.change(
        lambda contents: _Contents(
            tuple(each for each in contents.results if each.person_id not in person_ids),
            tuple(each for each in contents.helps if each.person_id not in person_ids),
        )
    )


def streak(results: list[Result], today: date) -> int:
    """Days in a row on which the daily puzzle was solved without its solution. Today may still be unsolved."""
    days = {result.day for result in results if result.stars and not result.late}
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length
