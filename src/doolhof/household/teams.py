"""Groups the results of Together games by team: the same people and computer levels, on the same board."""

from collections.abc import Iterable
from typing import NamedTuple

from doolhof.engine import Board, Player
from doolhof.engine.kinds import Together
from doolhof.storage.scores import Entrant, Score, identity
from doolhof.text import words
from doolhof.text.language import _

TeamKey = tuple[Board, tuple[str, ...]]


class TeamGame(NamedTuple):
    cards: int
    won: bool
    candles_used: int
    finds: int
    helped: bool


class TeamStats(NamedTuple):
    board: Board
    entrants: tuple[Entrant, ...]  # as in their first game
    games: list[TeamGame]  # the oldest first

    @property
    def wins(self) -> list[TeamGame]:
        return [game for game in self.games if game.won]

    @property
    def helped_wins(self) -> int:
        return sum(game.helped for game in self.wins)

    @property
    def best(self) -> TeamGame | None:
        """The win that used the fewest candles, among those with the largest stack."""
        return min(self.wins, key=lambda game: (-game.cards, game.candles_used), default=None)

    def title(self, name: words.Naming = words.name) -> str:
        names = (_member_name(entrant, name) for entrant in self.entrants)
        return f"{', '.join(names)} ({self.board.size}x{self.board.size})"

    @property
    def summary(self) -> str:
        games = f"{words.games_and_wins(len(self.games), len(self.wins), self.helped_wins)}."
        if not self.best:
            return games
        cards = words.card_count(self.best.cards)
        return f"{games} {_('Fewest candles used: {count}, for {cards}.', count=self.best.candles_used, cards=cards)}"


def team_key(players: Iterable[Player], board: Board) -> TeamKey:
    return board, tuple(sorted(map(_member_key, players)))


def stats_by_team(scores: Iterable[Score]) -> dict[TeamKey, TeamStats]:
    """With the most wins first. A team is left out once all of its people are forgotten."""
    teams: dict[TeamKey, TeamStats] = {}
    for _game, _deal, _day, board, kind, cards, entrants in scores:
        if isinstance(kind, Together) and any(each.person_id for each in entrants):
            members = ("" if each.forgotten or each.replaced else _member_key(each.player) for each in entrants)
            team = teams.setdefault((board, tuple(sorted(members))), TeamStats(board, entrants, []))
            finds, helped = sum(each.found for each in entrants), any(each.helped for each in entrants)
            team.games.append(TeamGame(cards, kind.candles > 0, kind.candles_at_start - kind.candles, finds, helped))
    return dict(sorted(teams.items(), key=lambda item: -len(item[1].wins)))


def teams_of(person_id: str, teams: Iterable[TeamStats]) -> list[TeamStats]:
    return [team for team in teams if any(each.person_id == person_id for each in team.entrants)]


def _member_key(player: Player) -> str:
    return Together.level_played(player.bot) if player.bot else identity(player)


def _member_name(entrant: Entrant, name: words.Naming) -> str:
    if entrant.forgotten or entrant.replaced:
        return "?"
    if entrant.player.bot:
        return f"{_('Computer')} ({words.level(Together.level_played(entrant.player.bot))})"
    return name(entrant.player)
