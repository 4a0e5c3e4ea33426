"""Which wins earn medals, and where those are shown."""

from dataclasses import replace
from datetime import date

import pytest

from doolhof.engine import Board, Level
from doolhof.engine.kinds import Chase
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.household.household import Household
from doolhof.household.medals import MEDALS, medals_of, new_medals
from doolhof.household.scoring import score_of
from doolhof.session.actions import Move
from doolhof.table.score_pages import PersonPage, everyone
from doolhof.table.table import Table
from tests.at_table import play, take_back
from tests.support import before_the_end, finished, person, save_people, table_of, table_with, won_against_match

ANNA = person("Anna")


def score(level=7, game_id="one"):
    return score_of(won_against_match(level), game_id, date.today())


def with_entrant(number, **changes):
    entrants = list(score().entrants)
    player = replace(entrants[number].player, **changes.pop("player", {}))
    entrants[number] = entrants[number]._replace(player=player, **changes)
    return score()._replace(entrants=tuple(entrants))


def test_there_are_ten_from_the_snail_to_the_dragon_and_a_win_earns_all_up_to_its_level():
    assert [medal.level for medal in MEDALS] == [2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
    assert (MEDALS[0].treasure, MEDALS[-1].treasure) == ("snail", "dragon")
    assert len({medal.treasure for medal in MEDALS}) == 10
    for level, count in {1: 0, 2: 1, 7: 3, 8: 4, 20: 10}.items():
        won = with_entrant(1, player={"strength": strength_of(level)})
        assert medals_of(ANNA.id, [won]) == MEDALS[:count]
    assert medals_of("someone else", [score()]) == ()


SPOILED = {
    "a loss": lambda: with_entrant(0, rank=3),
    "help": lambda: with_entrant(0, helped=True),
    "a little one": lambda: with_entrant(0, player={"little": True}),
    "open cards for one": lambda: with_entrant(0, player={"open_cards": True}),
    "no walk home for one": lambda: with_entrant(0, player={"return_home": False}),
    "a larger stack for the computer": lambda: with_entrant(1, cards=4),
    "two cards each": lambda: score()._replace(entrants=tuple(each._replace(cards=2) for each in score().entrants)),
    "a person in the computer's seat": lambda: with_entrant(1, had_stand_in=True),
    "another level": lambda: with_entrant(1, player={"bot": Level.EXPERT}),
    "the small board": lambda: score()._replace(board=Board.SMALL),
    "a chase": lambda: score()._replace(kind=Chase()),
    "three players": lambda: score()._replace(entrants=(*score().entrants, score().entrants[1])),
}


@pytest.mark.parametrize("spoiled", SPOILED.values(), ids=SPOILED)
def test_this_earns_no_medal(spoiled):
    assert medals_of(ANNA.id, [spoiled()]) == ()


def test_only_what_no_earlier_game_had_is_new():
    scores = [score(4, "first"), score(7, "second"), score(4, "third")]
    assert [new_medals(each.game, scores) for each in scores] == [MEDALS[:2], MEDALS[2:3], ()]


def test_the_end_celebrates_it_and_taking_back_the_win_takes_it_away(capsys):
    won = won_against_match(4)
    table, last_walk = table_with(before_the_end(won)), Move(0, won.history.last.turn.square)
    table.turns.act(table.terminal, last_walk)
    assert table.games.end.about_medal == "Anna earns 2 medals, up to the ladybird!"
    assert table_of(capsys)["Anna"]["medals"] == ["snail", "ladybird"]
    take_back(table)
    table.turns.act(table.terminal, last_walk)
    assert table.games.end.medal is None
    assert table_of(capsys)["Anna"]["medals"] == []


def test_the_game_that_a_persons_page_offers_counts_for_the_next_medal():
    save_people(ANNA)
    finished(won_against_match(4))
    page, table = PersonPage(ANNA.id, everyone(Household()), Household()), Table()
    assert page.medal_offer == "Play for the butterfly"
    assert page.medal_task == "Beat the computer at level 6, without tips or take-backs."
    table.games.start(replace(page.medal_game, seed=2))
    assert table.session.game.fair
    assert play(table).games.end.about_medal == "Anna earns a medal: the butterfly!"
