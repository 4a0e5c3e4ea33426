"""How each person has done in the last seven days, in the family's games and alone."""

from dataclasses import dataclass, field
from datetime import date

from doolhof.household.household import Household
from doolhof.storage.scores import Entrant, Score
from doolhof.text.language import _

_DAYS = 7


@dataclass
class Results:
    won: list[bool] = field(default_factory=list)  # for each game, the oldest first
    helped_wins: int = 0

    @property
    def wins(self) -> int:
        return sum(self.won)

    @property
    def summary(self) -> str:
        return _("won {wins} of {games}", wins=self.wins, games=len(self.won))

    @property
    def help_note(self) -> str:
        return _("{count} with help", count=self.helped_wins) if self.helped_wins else ""

    @property
    def in_full(self) -> str:
        return f"{self.summary} ({self.help_note})" if self.helped_wins else self.summary


@dataclass
class Week:
    """Both are by `person_id`, with the most wins first."""

    family: dict[str, Results]  # games with two or more people
    alone: dict[str, Results]  # against the computer, or with it in Together


def last_seven_days(household: Household, today: date) -> Week:
    family: dict[str, Results] = {}
    alone: dict[str, Results] = {}
    for score in household.results:
        if not 0 <= (today - score.day).days < _DAYS:
            continue
        group = family if sum(not each.player.bot for each in score.entrants) > 1 else alone
        for person_id, entrant in score.by_person.items():
            results, has_won = group.setdefault(person_id, Results()), _has_won(entrant, score)
            results.won.append(has_won)
            results.helped_wins += has_won and entrant.helped
    return Week(_most_wins_first(family), _most_wins_first(alone))


def _has_won(entrant: Entrant, score: Score) -> bool:
    return bool(score.kind.candles) if score.kind.is_team else entrant.rank == 1


def _most_wins_first(group: dict[str, Results]) -> dict[str, Results]:
    return dict(sorted(group.items(), key=lambda item: (-item[1].wins, len(item[1].won))))
