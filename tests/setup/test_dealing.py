"""From a set-up and the household to a deal."""

from doolhof.household.household import Household
from doolhof.setup import dealing
from doolhof.setup.choices import SeatChoice, Setup
from tests.support import person, save_people


def test_a_little_one_keeps_their_favourite_pawn_whoever_sat_down_first():
    save_people(*(people := (person("Anna", "red"), person("Pim", "red", little=True))))
    plan = dealing.plan(Setup(tuple(SeatChoice(each.id) for each in people)), Household())
    assert [(each.name, each.colour == "red") for each in plan.players] == [("Anna", False), ("Pim", True)]
