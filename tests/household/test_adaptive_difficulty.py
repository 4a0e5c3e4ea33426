"""The matched opponent, and how it learns."""

from dataclasses import replace
from datetime import date

import pytest

from bench.games import wander
from bench.people import played_out
from doolhof import record
from doolhof.bots import choose
from doolhof.engine import Board, Player, deal
from doolhof.engine.kinds import Race
from doolhof.household import adaptive_difficulty
from doolhof.household.household import Household
from doolhof.setup import dealing
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.storage.scores import Entrant, Score
from doolhof.text.words import match_level_of
from tests.support import changed, example, household_with, run, twin

ANNA, JOOST, MATCH = (
    Player("red", "Anna", id="anna"),
    Player("yellow", "Joost", id="joost"),
    Player("blue", bot="match"),
)


def result(person, found, theirs, strength=0.25, board=Board.CLASSIC):
    computer = Player("blue", bot="match", strength=strength)
    won = found > theirs
    return Score(
        "",
        "",
        date.today(),
        board,
        Race(),
        12,
        (Entrant(person, 1 if won else 2, found, 6), Entrant(computer, 2 if won else 1, theirs, 6)),
    )


def suitable(*scores, people=(ANNA,), board=Board.CLASSIC):
    return adaptive_difficulty.suitable_level([*people, MATCH], board, household_with(*scores))


def test_at_its_ends_it_is_expert_and_weaker_than_a_small_child():
    views = [wander(turns, players=2).view() for turns in range(4)]
    assert [choose(view, "match", 3, strength=1) for view in views] == [choose(view, "expert", 3) for view in views]
    assert [choose(view, "match") for view in views] == [choose(view, "match", strength=0.5) for view in views]
    kids = Setup((SeatChoice(little=True),), size=Size.SMALL).with_every_seat(strength=0)
    deals = (dealing.deal(replace(kids.with_first(seed % 2), seed=seed), Household()) for seed in range(40))
    games = [played_out(game, 0.15, seed) for seed, game in enumerate(deals)]
    assert sum(game.players[game.view().winner].bot is None for game in games) >= 30


@pytest.mark.parametrize("strength", [-0.1, 1.1, float("nan")])
def test_a_strength_lies_between_0_and_1(strength):
    for attempt in (
        lambda: choose(deal(2, seed=1).view(), "match", strength=strength),
        lambda: Player("red", bot="match", strength=strength),
    ):
        with pytest.raises(ValueError, match="from 0 to 1"):
            attempt()


@pytest.mark.parametrize(("level", "strength"), [("easy", 0), ("match", 0), ("match", 0.2)])
def test_weak_players_hardly_ever_stand_still(level, strength):
    game = played_out(
        deal([Player(colour, bot=level, strength=strength) for colour in ("red", "blue")], seed=2, cards=5), 0, 0
    )
    assert sum(len(played.walk) == 1 for played in game.history) < 0.15 * len(game.history)


def test_however_weak_it_never_walks_past_its_goal_and_sees_no_card():
    for turns in range(12):
        game = example("whole-game-for-3", turns)
        turn, card = choose(game.view(), "match", strength=0), game.view().seats[game.mover].cards[0]
        shifted = game.shift(*turn[:2]).view()
        assert (shifted.maze.square_of(card) in shifted.reachable) == (game.play(turn).history.last.found == card)
        assert choose(twin(game, keeping=[card]).view(), "match", strength=0) == turn


def test_wins_raise_the_level_losses_lower_it_and_margins_count():
    levels = [suitable(result(ANNA, found, theirs)) for found, theirs in ((0, 6), (5, 6), (6, 5), (6, 0))]
    assert levels[0] < levels[1] < suitable() < levels[2] < levels[3]
    assert suitable(result(ANNA, 6, 5, strength=0)) >= suitable()  # a narrow win over a weak setting is no loss
    assert (suitable(*[result(ANNA, 0, 6, 0)] * 30), suitable(*[result(ANNA, 6, 0, 1)] * 30)) == (1, 20)


def test_no_win_lowers_a_level_and_no_loss_raises_it():
    def level(*scores):
        return adaptive_difficulty.skill_history(scores, Board.CLASSIC)["anna"][-1]

    earlier = [result(ANNA, 6, 0, strength=0.5)] * 2
    for strength in (0, 0.25, 0.5, 0.75, 1):
        for fewer in range(6):
            assert level(*earlier, result(ANNA, 6, fewer, strength)) >= level(*earlier)
            assert level(*earlier, result(ANNA, fewer, 6, strength)) <= level(*earlier)


@pytest.mark.parametrize("change", [{"helped": True}, {"rank": 2}])
def test_only_a_win_without_help_raises_the_level(change):
    person, computer = (won := result(ANNA, 6, 0)).entrants
    assert suitable(won._replace(entrants=(person._replace(**change), computer))) == suitable()


def test_only_a_lone_persons_level_is_compared():
    for people, start in (([ANNA], "The computer goes from level 11"), ([ANNA, JOOST], "Next game: level 6")):
        game = deal([*people, MATCH], seed=1)
        assert dealing.next_time(game, "", dealing.setup_of(game), Household())[0].startswith(start)


def test_it_knows_people_by_id_or_else_by_pawn_and_by_board_and_plays_at_their_mean():
    won = result(ANNA, 6, 0)
    assert suitable(won, people=[Player("green", "Annie", id="anna")]) == suitable(won) > suitable()
    assert suitable(won, people=[Player("red", "Anna", id="other")]) == suitable()
    assert suitable(won, people=[Player("red")]) == suitable(won, board=Board.SMALL) == suitable()
    assert suitable(result(Player("red"), 6, 0), people=[Player("red")]) == suitable(won)
    assert abs(2 * suitable(won, people=[ANNA, JOOST]) - suitable(won) - suitable()) <= 1
    assert suitable(people=[Player("red", little=True)]) == 2


def test_a_record_keeps_the_strength():
    game = changed(deal(2, seed=1), 1, bot="match", strength=0.4)
    text = record.dumps(game)
    assert record.loads(text) == game
    assert record.loads(text.replace("0.4", "1")).players[1].strength == 1
    for old, new, cause in (
        ("0.4", "1.5", "from 0 to 1"),
        ("0.4", "true", "from 0 to 1"),
        ('"match"', '"easy"', "Only bot"),
    ):
        with pytest.raises(record.RecordError, match=cause):
            record.loads(text.replace(old, new))


def test_the_arena_takes_a_strength(capsys):
    out = run(capsys, "arena", "match:0", "match:0.8", "--games", "4", "--cards", "3", "--json")[1]
    assert '"name": "match:0.8", "wins": 4' in out
    for line in ("arena match:2 easy", "play --bots match:nan"):
        assert "is not a strength from 0 to 1" in run(capsys, *line.split())[2]


def test_against_two_of_them_the_better_one_counts():
    lost = result(ANNA, 5, 6)
    behind = Entrant(Player("green", bot="match", strength=0.25), 3, 0, 6)
    assert suitable(lost._replace(entrants=(*lost.entrants, behind))) == suitable(lost) < suitable()


def test_a_deal_gets_the_suitable_level_unless_one_was_chosen():
    setup, household = Setup((SeatChoice("anna", "Anna"),)), household_with(won := result(ANNA, 6, 0))
    assert match_level_of(dealing.deal(setup, household).players[1].strength) == suitable(won) != suitable()
    assert dealing.deal(setup.with_every_seat(strength=0.9), household).players[1].strength == 0.9
