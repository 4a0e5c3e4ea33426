"""The scores, and the story at the end of a game."""

from doolhof.analysis.review import story_of
from doolhof.engine import Player, deal
from doolhof.household.scoring import entrants_of
from doolhof.storage import scores
from tests.support import changed, example, finished, played_out, run, table_of


def test_the_scores_count_wins_against_each_person_and_level_and_can_forget_a_name(capsys):
    finished(changed(example("whole-game-for-3"), 1, bot="easy"))  # Mila wins, and the others tie
    mila, anna = (rows := table_of(capsys))["Mila"], rows["Anna"]
    assert (list(rows), mila["wins"], anna["wins"], anna["games"]) == (["Mila", "Anna"], 1, 0, 1)
    assert (mila["levels"], anna["levels"]) == ({"easy": {"won": 1, "lost": 0}}, {"easy": {"won": 0, "lost": 0}})
    assert anna["people"] == [{"name": "Mila", "won": 0, "lost": 1}]
    assert run(capsys, "scores", "--forget", "mila")[1] == "Mila is forgotten.\n"
    assert list(table_of(capsys)) == ["Anna"] and "Mila" not in scores.path().read_text()


def test_the_story_is_true():
    story = story_of(example("whole-game-for-4"))
    assert story.sentences() == [  # Anna's block in turn 5 was of a secret card
        "Anna found a treasure 3 turns in a row.",
        "Joost found everything, and was on the way home.",
    ]


def test_a_solo_game_and_a_game_without_people_are_not_scored():
    one_bot = changed(example("whole-game-for-2"), 0, bot="easy")
    assert entrants_of(one_bot) and not entrants_of(changed(one_bot, 1, bot="easy"))
    assert not entrants_of(played_out(deal(1, seed=1, cards=1)))


def test_a_block_is_praised_if_the_card_was_open():
    story = story_of(
        played_out(deal([Player("red", open_cards=True), Player("blue", open_cards=True)], seed=4, cards=2))
    )
    assert story.block is not None and story.block.victim == 0
