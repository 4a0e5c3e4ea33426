"""Adds up the scores for each person: games, wins, and results against each opponent."""

from dataclasses import dataclass, field

from doolhof.engine import Board, Level, Player
from doolhof.household.adaptive_difficulty import skill_history
from doolhof.household.household import Household
from doolhof.storage.scores import Entrant, Score
from doolhof.text import words
from doolhof.text.language import _


@dataclass
class Tally:
    won: int = 0
    lost: int = 0

    def count(self, mine: Entrant, theirs: Entrant) -> None:
        """Between two players, the one with the better rank has won."""
        if mine.rank < theirs.rank:
            self.won += 1
        elif mine.rank > theirs.rank:
            self.lost += 1


@dataclass
class PlayerStats:
    person_id: str  # their `identity` in the scores
    player: Player  # as in their latest game
    games: int = 0
    wins: int = 0
    helped_wins: int = 0  # those of the wins that came with a tip or a take-back
    people: dict[str, Tally] = field(default_factory=dict)  # by `person_id`
    levels: dict[Level, Tally] = field(default_factory=dict)
    match_levels: dict[Board, list[int]] = field(default_factory=dict)  # of `match`, after each game against it

    @property
    def name(self) -> str:
        return words.name(self.player)

    @property
    def summary(self) -> str:
        return words.games_and_wins(self.games, self.wins, self.helped_wins) if self.games else _("no races yet")


def stats_by_person(household: Household) -> dict[str, PlayerStats]:
    """Keyed by `person_id`, with the most wins first. It has everyone who has played, but counts only races."""
    by_person: dict[str, PlayerStats] = {}
    for score in household.results:
        for each in score.entrants:
            if each.person_id and each.person_id not in by_person:
                by_person[each.person_id] = PlayerStats(each.person_id, each.player)
    for score in household.races:
        for person_id, mine in score.by_person.items():
            _count(by_person[person_id], mine, score)
    for board in Board:
        for person_id, levels in skill_history(household.races, board).items():
            by_person[person_id].match_levels[board] = list(map(words.match_level_of, levels))
    return dict(
        sorted(by_person.items(), key=lambda item: (-item[1].wins, item[1].games, words.name_key(item[1].name)))
    )


def _count(stats: PlayerStats, mine: Entrant, score: Score) -> None:
    stats.player, stats.games = mine.player, stats.games + 1
    if mine.rank == 1:
        stats.wins += 1
        stats.helped_wins += mine.helped
    # A game counts once for each level, against the best who played at it.
    computers = {other.player.bot: other for other in score.worst_first if other.player.bot and not other.replaced}
    for level, best in computers.items():
        stats.levels.setdefault(level, Tally()).count(mine, best)
    for other in score.entrants:
        if other.person_id not in (None, stats.person_id):
            stats.people.setdefault(str(other.person_id), Tally()).count(mine, other)


def head_to_head(stats: PlayerStats, by_person: dict[str, PlayerStats]) -> list[tuple[str, Tally]]:
    """The results against each person, the most played first, and then against each computer level."""
    people = sorted(stats.people.items(), key=lambda item: -item[1].won - item[1].lost)
    levels = [(_opponent(level), stats.levels[level]) for level in Level if level in stats.levels]
    return [*((by_person[person_id].name, tally) for person_id, tally in people), *levels]


def _opponent(level: Level) -> str:
    return _("the computer") if level is Level.MATCH else words.level(level)


def match_level_title(board: Board) -> str:
    return _("The computer's level on {size}x{size}", size=board.size)
