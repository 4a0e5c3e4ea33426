"""Solved puzzles, and the daily streak that follows from them."""

import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.storage import files
from doolhof.text import words
from doolhof.text.language import _

_FORMAT = 1


class Result(NamedTuple):
    solved_on: date
    level: str
    seed: int | None
    day: date | None  # whose daily puzzle it was
    par: int
    turns: int
    stars: int  # none if the solution was shown


class ResultsError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{path().name}: {cause}")


def path() -> Path:
    return files.data_folder() / "puzzles.json"


def load() -> list[Result]:
    try:
        stored = json.loads(path().read_bytes())
        if stored["format"] > _FORMAT:
            raise ResultsError(_("Format {number} needs a later version of Doolhof.", number=stored["format"]))
        return [_result(row) for row in stored["results"]]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise ResultsError(words.os_fault(error)) from None
    except (ValueError, TypeError, KeyError, RecursionError):
        raise ResultsError(_("The file is damaged, and is left as it is.")) from None


def _result(row: dict[str, Any]) -> Result:
    day = None if row["day"] is None else date.fromisoformat(row["day"])
    result = Result(**row)._replace(solved_on=date.fromisoformat(row["solved_on"]), day=day)
    if not (isinstance(result.stars, int) and 0 <= result.stars <= 3 and isinstance(result.level, str)):
        raise ValueError(row)
    return result


def add(result: Result) -> list[Result]:
    """Returns all results. The file is read again under the lock, so that another terminal's are kept."""
    try:
        with files.locked(path().parent):
            kept = [*load(), result]
            stored = {"format": _FORMAT, "results": [each._asdict() for each in kept]}
            files.replace(path(), json.dumps(stored, indent=1, default=str).encode())
    except OSError as error:
        raise ResultsError(words.os_fault(error)) from None
    return kept


def streak(results: list[Result], today: date) -> int:
    """Days in a row with a daily puzzle solved unshown. It stands until today has passed without one."""
    days = {result.day for result in results if result.stars}
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length
