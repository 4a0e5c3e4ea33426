"""Stores the result of each finished game. Deleting a save does not delete its result."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Board, Player
from doolhof.engine.kinds import KINDS, MOST_CANDLES, Kind, Race, Together
from doolhof.storage.fingerprint import id_from_name, id_of_old_result, is_nameless
from doolhof.storage.json_store import JsonStore, typed

_PLAYER_KEYS = ("colour", "name", "open_cards", "return_home", "bot", "strength", "little", "id")
_MARKS = ("forgotten", "helped", "had_stand_in", "replaced", "had_tip")


class Entrant(NamedTuple):
    """One player's result in one game."""

    player: Player
    rank: int
    found: int
    cards: int
    forgotten: bool = False
    helped: bool = False  # by a tip, a take-back or a stand-in
    had_stand_in: bool = False  # whether someone else has played this seat
    replaced: bool = False  # whether someone else had it at the end
    had_tip: bool = False  # whether this is a little one who asked for a tip, which does not count as help
    chances: int | None = None  # these two are as in `FindsSeen`. Formats before 4 lack them
    taken: int | None = None

    @property
    def person_id(self) -> str | None:
        """Whom this result counts for. Not the computer, nor someone who is forgotten or was replaced."""
        return None if self.player.bot or self.forgotten or self.replaced else identity(self.player)

    @property
    def played_unaided(self) -> bool:
        """Whether this is a person who played every turn without help. A little one's help is not recorded."""
        return not (self.player.bot or self.player.little or self.helped or self.replaced)


class Score(NamedTuple):
    game: str  # its id
    deal: str  # its fingerprint: without the names, unless the score `is_migrated`
    day: date
    board: Board
    kind: Kind  # as it was at the end
    cards: int  # in the whole game
    entrants: tuple[Entrant, ...]

    @property
    def worst_first(self) -> list[Entrant]:
        return sorted(self.entrants, key=lambda each: -each.rank)

    @property
    def by_person(self) -> dict[str, Entrant]:
        """By `person_id`. Where one person has two seats, the better one counts."""
        return {each.person_id: each for each in self.worst_first if each.person_id}

    @property
    def changed_hands(self) -> bool:
        """Such a game moves no levels or candles."""
        return any(each.had_stand_in for each in self.entrants)

    @property
    def is_migrated(self) -> bool:
        """Whether it was stored before games had ids."""
        return self.game.startswith(f"{self.deal}-")


class Scores(NamedTuple):
    games: tuple[Score, ...] = ()  # the oldest first
    forgotten: frozenset[str] = frozenset()  # the ids of people who must stay out


def identity(player: Player) -> str:
    """The key for a person's scores: their id, or a nameless player's colour."""
    return player.colour if is_nameless(player.id) else player.id


def _read(stored: dict[str, Any]) -> Scores:
    rows = typed(stored["scores"], list)
    if stored["format"] < 3:
        return Scores(tuple(_score(_from_format_3(_from_format_2(row))) for row in rows))
    if stored["format"] == 3:
        rows = map(_from_format_3, rows)
    return Scores(tuple(map(_score, rows)), frozenset(typed(each, str) for each in typed(stored["forgotten"], list)))


def _from_format_2(row: dict[str, Any]) -> dict[str, Any]:
    """Format 2 has no ids, stand-ins or mark for a little one. Format 1 also lacks help, even games and Together."""
    entrants = [
        {"helped": False, "had_stand_in": False, "replaced": False}
        | each
        | {
            "id": "" if each["bot"] else id_from_name(typed(each["name"], str)),
            "little": each["open_cards"] and not each["return_home"],
        }
        for each in typed(row["entrants"], list)
    ]
    stacks = [each["cards"] for each in entrants]
    race: dict[str, Any] = {"cards": sum(stacks), "candles": None, "attempt": [each["found"] for each in entrants]}
    about = race if row.get("team") is None else typed(row["team"], dict)
    even = max(stacks) if typed(row.get("even", False), bool) else None
    game = id_of_old_result(row["game"], about["attempt"])
    return row | about | {"game": game, "deal": row["game"], "even": even, "entrants": entrants}


def _from_format_3(row: dict[str, Any]) -> dict[str, Any]:
    """It lacks the kind, a little one's tips, and the finds seen."""
    entrants = [{"had_tip": False, "chances": None, "taken": None} | each for each in typed(row["entrants"], list)]
    return row | {"kind": Race.name if row["candles"] is None else Together.name, "entrants": entrants}


def _score(row: dict[str, Any]) -> Score:
    if not 0 <= typed(row["cards"], int) <= 24:
        raise ValueError(row)
    return Score(
        typed(row["game"], str),
        typed(row["deal"], str),
        date.fromisoformat(row["day"]),
        Board(row["board"]),
        _kind(row),
        row["cards"],
        tuple(map(_entrant, typed(row["entrants"], list))),
    )


def _kind(row: dict[str, Any]) -> Kind:
    kind = KINDS[row["kind"]]
    if issubclass(kind, Race):
        return kind(typed(row["even"], int, None))
    if not (row["cards"] and 0 <= typed(row["candles_left"], int) <= typed(row["candles"], int) <= MOST_CANDLES):
        raise ValueError(row)
    return Together(row["candles_left"], row["candles"])


def _entrant(row: dict[str, Any]) -> Entrant:
    player = Player(
        row["colour"],
        typed(row["name"], str),
        typed(row["open_cards"], bool),
        typed(row["return_home"], bool),
        row["bot"],
        typed(row["strength"], int, float, None),
        typed(row["little"], bool),
        typed(row["id"], str),
    )
    rank, found, cards = (typed(row[key], int) for key in ("rank", "found", "cards"))
    chances, taken = (typed(row[key], int, None) for key in ("chances", "taken"))
    if not (1 <= rank <= 4 and 0 <= found <= cards <= 24 and (chances is None or 0 <= taken <= chances)):
        raise ValueError(row)
    marks = {key: typed(row[key], bool) for key in _MARKS}
    return Entrant(player, rank, found, cards, **marks, chances=chances, taken=taken)


def _write(scores: Scores) -> dict[str, Any]:
    return {"scores": list(map(_score_row, scores.games)), "forgotten": sorted(scores.forgotten)}


def _score_row(score: Score) -> dict[str, Any]:
    row, kind = score._asdict() | {"entrants": list(map(_entrant_row, score.entrants))}, score.kind
    return row | {"kind": kind.name, "even": kind.even, "candles": kind.candles_at_start, "candles_left": kind.candles}


def _entrant_row(entrant: Entrant) -> dict[str, Any]:
    player = {key: getattr(entrant.player, key) for key in _PLAYER_KEYS}
    return player | {key: getattr(entrant, key) for key in Entrant._fields[1:]}


_STORE = JsonStore("scores.json", 4, Scores(), _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> Scores:
    return _STORE.load()


def change(changed: Callable[[Scores], Scores]) -> None:
    _STORE.change(changed)
