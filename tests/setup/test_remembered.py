"""The choices that New game remembers."""

import pytest

from doolhof.engine import Colour, Level
from doolhof.engine.kinds import Together
from doolhof.household.household import Household
from doolhof.setup import remembered
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.storage.json_store import StoreError


def test_every_choice_comes_back_except_the_deals_number():
    computer = SeatChoice("", "", Level.MATCH, Colour.GREEN, None, True, False, cards=3, strength=0.4, begins=True)
    choices = ((SeatChoice(), computer), None, Together, Size.SMALL, True, True, 2, 5, 17)
    remembered.store(Setup(*choices, seed=7))
    assert remembered.load(Household()) == Setup(*choices)


@pytest.mark.parametrize(
    ("old", "new"), [('"candles": 17', '"candles": 0'), ('"candles": 17', '"candles": 100'), ('"race"', '"relay"')]
)
def test_a_choice_that_cannot_be_is_named_as_damage(home, old, new):
    remembered.store(Setup(candles=17))
    file = home / "setup.json"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(StoreError, match="damaged"):
        remembered.load(Household())
