"""What Scores shows on any front end: the last seven days, and each person's page."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from doolhof.engine import Level, Player, Treasure
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.household.household import Household
from doolhof.household.medals import MEDALS, medals_of
from doolhof.household.player_stats import PlayerStats, head_to_head, match_level_title, stats_by_person
from doolhof.household.teams import stats_by_team, teams_of
from doolhof.household.week import Results, last_seven_days
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles.owner import Owner, stars_in_all
from doolhof.training.puzzles.stickers import STICKERS


class Standing(NamedTuple):
    person: PlayerStats
    results: Results


class WeekPage:
    def __init__(self, household: Household) -> None:
        self.everyone = everyone(household)
        week = last_seven_days(household, date.today())
        ids = dict.fromkeys([*week.family, *week.alone, *(person.id for person in household.people)])
        # Whoever has played this week, the most wins first, and then the other saved people.
        self.family = [Standing(self.everyone[each], week.family.get(each, Results())) for each in ids]
        self.alone = [Standing(self.everyone[each], results) for each, results in week.alone.items()]
        self.title = _("The family's games") if week.family else _("The family has not played together this week.")


def everyone(household: Household) -> dict[str, PlayerStats]:
    """By `person_id`: all who have scores, and the saved people, each of whom has their own pawn here."""
    people = stats_by_person(household)
    for person in household.people:
        people.setdefault(person.id, PlayerStats(person.id, person.player)).player = person.player
    return people


class Prize(NamedTuple):
    treasure: Treasure
    is_earned: bool
    note: str  # a medal's level, or how often a sticker was won


class SeenInAGame(NamedTuple):
    day: date
    taken: int
    chances: int

    @property
    def share(self) -> float:
        return self.taken / self.chances


class PersonPage:
    def __init__(self, person_id: str, people: dict[str, PlayerStats], household: Household) -> None:
        self._people, self._household, self.stats = people, household, people[person_id]
        self.player: Player = self.stats.player
        self.rivals = head_to_head(self.stats, people)
        self.medals = medals_of(person_id, household.races)
        self.has_stickers = bool((saved := household.person(person_id)) and saved.little)
        self.next_medal = None if self.has_stickers else next(iter(MEDALS[len(self.medals) :]), None)

    def with_results_of(self, household: Household) -> "PersonPage":
        return PersonPage(self.stats.person_id, self._people, household)

    @property
    def prize_kind(self) -> str:
        """The name of the picture that lies behind each treasure."""
        return "sticker" if self.has_stickers else "medal"

    @property
    def prizes(self) -> list[Prize]:
        if not self.has_stickers:
            return [
                Prize(each.treasure, each in self.medals, _("level {number}", number=each.level)) for each in MEDALS
            ]
        won = Counter(each.treasure for each in self._household.stickers_of(self.player.id))
        return [Prize(each, each in won, f"{won[each]}x" if won[each] > 1 else "") for each in STICKERS]

    @property
    def prizes_title(self) -> str:
        count = words.out_of(sum(each.is_earned for each in self.prizes), len(self.prizes))
        return words.labelled(_("Stickers") if self.has_stickers else _("Medals"), count)

    @property
    def facts(self) -> list[str]:
        """Their games in Together, their puzzle stars, and the computer's level for them on each board."""
        results = Owner(self.player.name, self.player.id).own(self._household.puzzle_results) if self.player.id else []
        levels = (
            words.labelled(match_level_title(board), words.out_of(each[-1], words.MATCH_LEVELS))
            for board, each in self.stats.match_levels.items()
        )
        stars = [words.labelled(_("Puzzle stars"), stars_in_all(results))] if results or not self.has_stickers else []
        return [*self._together, *stars, *levels]

    @property
    def _together(self) -> list[str]:
        """The person's own `summary` has only races and chases."""
        own = teams_of(self.stats.person_id, stats_by_team(self._household.results).values())
        games, wins = sum(len(team.games) for team in own), sum(len(team.wins) for team in own)
        summary = words.games_and_wins(games, wins, sum(team.helped_wins for team in own))
        return [words.labelled(_("Together"), summary)] if own else []

    @property
    def finds_seen(self) -> list[SeenInAGame]:
        """In their games without help, the oldest first."""
        own = ((score.day, score.by_person.get(self.stats.person_id)) for score in self._household.results)
        return [
            SeenInAGame(day, each.taken or 0, each.chances)
            for day, each in own
            if each and each.chances and each.played_unaided
        ]

    @property
    def no_finds_seen(self) -> str:
        """What is said in place of that chart."""
        return _("Play a game without tips or take-backs, to see how many finds you notice.")

    @property
    def medal_offer(self) -> str:
        assert self.next_medal is not None
        return _("Play for {treasure}", treasure=words.the(self.next_medal.treasure))

    @property
    def medal_task(self) -> str:
        assert self.next_medal is not None
        return _("Beat the computer at level {number}, without tips or take-backs.", number=self.next_medal.level)

    @property
    def medal_game(self) -> Setup:
        """It is a fair game, so that no tip or take-back can cost the medal."""
        assert self.next_medal is not None
        person = SeatChoice(self.player.id, self.player.name, colour=self.player.colour, little=False)
        computer = SeatChoice(bot=Level.MATCH, strength=strength_of(self.next_medal.level))
        return Setup((person,), computer, size=Size.QUICK, fair=True)
