"""The places that a screen or a command can go to. `router` knows which screen each one is."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from doolhof.storage.saves import Save
from doolhof.tui.kit.shell import Route

if TYPE_CHECKING:
    from doolhof.analysis import review
    from doolhof.analysis.replay import Replay
    from doolhof.engine import Colour, Game
    from doolhof.session.seating import Kind, Seating
    from doolhof.training.puzzles.making import Puzzle


class Start(Route):
    pass


@dataclass
class Who(Route):
    kind: Kind


@dataclass
class Setup(Route):
    seating: Seating | None = None


@dataclass
class Play(Route):
    game: Game
    save: Save = field(default_factory=Save)
    evening: Counter[Colour] = field(default_factory=Counter)  # the wins of the games before it at this table


@dataclass
class Watch(Route):
    replay: Replay
    playing: bool = False


@dataclass
class Review(Route):
    replay: Replay


@dataclass
class Moment(Route):
    replay: Replay
    moment: review.Moment
    sentence: str


@dataclass
class Learn(Route):
    number: int = 0


@dataclass
class Solve(Route):
    puzzle: Puzzle


class Puzzles(Route):
    pass


class Path(Route):
    pass


class Calendar(Route):
    pass


class Scores(Route):
    pass


class Games(Route):
    pass


class Settings(Route):
    pass
