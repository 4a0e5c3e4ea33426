"""A simple model of a human player, for measuring what adapts to people."""

from datetime import date

from doolhof import bots
from doolhof.bots.helping import options_that_help
from doolhof.bots.options import options
from doolhof.engine import Game, Turn, View
from doolhof.engine.chance import Chance
from doolhof.household.household import Household
from doolhof.household.scoring import score_of
from doolhof.storage.scores import Scores


def person(view: View, noticing: float, seed: int, *, helping: bool = False) -> Turn:
    """Notices a push that reaches their goal that often. Otherwise pushes at random, and walks towards it.

    Someone who is `helping` also prefers, that often, a push that leaves the next player a find.
    """
    chance = Chance("person", seed, len(view.history))
    mazes, turns = options(view)

    def preferred(among):
        return (helping and chance.fraction() < noticing and options_that_help(view, mazes, among)) or among

    if (finds := [option for option in turns if option.arrives]) and chance.fraction() < noticing:
        return chance.choice(preferred(finds)).turn
    shift = chance.choice(sorted({option.shift for option in preferred(turns)}))
    after = chance.shuffled(option for option in turns if option.shift == shift)
    return min(after, key=lambda option: (not option.arrives, option.distance)).turn


def played_out(game: Game, who: float | str, seed: int) -> Game:
    """`who` sits where no bot does: a person who notices that often, or a level."""
    while game.mover is not None:
        view, player = game.view(), game.players[game.mover]
        if player.bot:
            game = game.play(bots.choose(view, player.bot, seed, player.strength or 0))
        else:
            game = game.play(bots.choose(view, who, seed) if isinstance(who, str) else person(view, who, seed))
    return game


def household_after(games: list[Game]) -> Household:
    """Nothing is stored: these games are all that it knows."""
    return Household(stored_scores=Scores(tuple(score_of(game, "", date.today()) for game in games)))
