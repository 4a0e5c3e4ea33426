"""The family's table: what the scores add up to for each person."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from doolhof.engine import Board, Level, Player
from doolhof.people.adaptive_difficulty import learned
from doolhof.storage.scores import Entrant, Score
from doolhof.text import words
from doolhof.text.language import _, ngettext


@dataclass
class Tally:
    won: int = 0
    lost: int = 0

    def count(self, mine: Entrant, theirs: Entrant) -> None:
        """Whoever ends ahead has won between the two."""
        if mine.rank < theirs.rank:
            self.won += 1
        elif mine.rank > theirs.rank:
            self.lost += 1


@dataclass
class PlayerStats:
    who: str
    player: Player  # as they last sat down
    games: int = 0
    wins: int = 0
    people: dict[str, Tally] = field(default_factory=dict)  # by `who`
    levels: dict[Level, Tally] = field(default_factory=dict)
    match_levels: dict[Board, list[int]] = field(default_factory=dict)  # of `match`, after each game against it

    @property
    def name(self) -> str:
        return words.name(self.player)

    @property
    def summary(self) -> str:
        games = ngettext("{count} game", "{count} games", self.games)
        return f"{games}, {ngettext('{count} win', '{count} wins', self.wins)}"


def stats_by_person(scores: Sequence[Score]) -> dict[str, PlayerStats]:
    """By `who`, those with the most wins first."""
    members: dict[str, PlayerStats] = {}
    for score in scores:
        # Where two share a name, the better one counts.
        for who, mine in {entrant.who: entrant for entrant in _worst_first(score)}.items():
            if who is not None:
                _count(members.setdefault(who, PlayerStats(who, mine.player)), mine, score)
    for board in Board:
        for who, levels in learned(scores, board).items():
            members[who].match_levels[board] = list(map(words.match_level_of, levels))
    return dict(sorted(members.items(), key=lambda item: (-item[1].wins, item[1].games, item[0])))


def _worst_first(score: Score) -> list[Entrant]:
    return sorted(score.entrants, key=lambda entrant: -entrant.rank)


def _count(member: PlayerStats, mine: Entrant, score: Score) -> None:
    member.player, member.games = mine.player, member.games + 1
    if mine.rank == 1:
        member.wins += 1
    # A game counts once for each level, against the best who played at it.
    for level, best in {other.player.bot: other for other in _worst_first(score) if other.player.bot}.items():
        member.levels.setdefault(level, Tally()).count(mine, best)
    for other in score.entrants:
        if other.who not in (None, member.who):
            member.people.setdefault(str(other.who), Tally()).count(mine, other)


def head_to_head(member: PlayerStats, members: dict[str, PlayerStats]) -> list[tuple[str, Tally]]:
    """Against each person, the most played first, and then against each level."""
    people = sorted(member.people.items(), key=lambda item: -item[1].won - item[1].lost)
    levels = [(words.level(level), member.levels[level]) for level in Level if level in member.levels]
    return [*((members[who].name, tally) for who, tally in people), *levels]


def match_level_title(board: Board) -> str:
    return _("The match step on {size}x{size}", size=board.size)
