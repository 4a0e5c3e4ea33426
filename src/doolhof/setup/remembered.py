"""Stores the choices of New game, so that it opens as it was left."""

from dataclasses import asdict, replace
from typing import Any

from doolhof.engine import Colour, Level
from doolhof.engine.kinds import KINDS, MOST_CANDLES
from doolhof.engine.pieces import checked_strength
from doolhof.household.household import Household
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.storage.json_store import JsonStore, typed


def _count(value: object) -> int | None:
    count: int | None = typed(value, int, None)
    if count is not None and not 1 <= count <= MOST_CANDLES:
        raise ValueError(count)
    return count


def _seat(row: dict[str, Any]) -> SeatChoice:
    return SeatChoice(
        person_id=typed(row["person_id"], str),
        bot=None if row["bot"] is None else Level(row["bot"]),
        colour=None if row["colour"] is None else Colour(row["colour"]),
        open_cards=typed(row["open_cards"], bool, None),
        return_home=typed(row["return_home"], bool, None),
        cards=_count(row["cards"]),
        strength=None if row["strength"] is None else checked_strength(row["strength"]),
        begins=typed(row["begins"], bool),
    )


def _read(stored: dict[str, Any]) -> Setup:
    if len(typed(stored["seats"], list)) > len(Colour):
        raise ValueError(stored["seats"])
    return Setup(
        tuple(map(_seat, stored["seats"])),
        None if stored["opponent"] is None else _seat(stored["opponent"]),
        KINDS[stored["kind"]],
        Size(stored["size"]),
        typed(stored["even"], bool, None),
        typed(stored["fair"], bool),
        _count(stored["cards"]),
        _count(stored["stack"]),
        _count(stored["candles"]),
        browser=typed(stored.get("browser", False), bool),
    )


def _write(setup: Setup) -> dict[str, Any]:
    return asdict(setup) | {"kind": setup.kind.name}


_STORE = JsonStore("setup.json", 1, Setup(), _read, _write)


def load(household: Household) -> Setup:
    """Without anyone who has since been removed. Raises `StoreError`."""
    setup = _STORE.load()
    seats = (seat for seat in setup.seats if not seat.person_id or household.person(seat.person_id))
    return setup.with_seats(tuple(seats), Setup())


def store(setup: Setup) -> None:
    """A deal's number lasts for one game. Raises `StoreError`."""
    _STORE.change(lambda _stored: replace(setup, seed=None))
