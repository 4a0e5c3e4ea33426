"""Deals a game, with the computer's level or the number of candles that suits its players."""

from doolhof.engine import Game
from doolhof.people.adaptive_difficulty import at_suitable_level, has_match_bot
from doolhof.people.candles import suitable_candles
from doolhof.people.household import Household
from doolhof.session.seating import Seating


def deal_to_suit(seating: Seating) -> Game:
    """The scores are read only if they are needed."""
    if seating.together:
        return seating._replace(candles=seating.candles or suitable_candles(seating, Household.load())).deal()
    return (at_suitable_level(seating, Household.load()) if has_match_bot(seating.players) else seating).deal()
