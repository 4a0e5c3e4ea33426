import inspect
import json
import os
import pickle
import subprocess
import sys

import pytest

import doolhof
from doolhof.arena import tournament
from doolhof.bots import choose, solve
from doolhof.bots.guessing import guess
from doolhof.engine import Colour, Game, IllegalAction, Level, Player, deal
from doolhof.training.lessons import LESSONS
from tests.support import GAMES, changed, example, run, table_with, text_of, twin, with_ids


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("seats", "open_cards", "return_home"),
    [(1, False, True), (2, False, True), (2, True, False), (4, False, False), (3, True, True)],
)
@pytest.mark.parametrize("board", ["classic", "small"])
def test_every_level_finishes_every_kind_of_game_with_legal_turns(level, seats, open_cards, return_home, board):
    players = [Player(colour, "", open_cards, return_home) for colour in list(Colour)[:seats]]
    game = deal(players, seed=seats, cards=2, board=board)
    while game.mover is not None or game.position.can_play_on:
        game = game.play_on() if game.mover is None else game.play(str(choose(game.view(), level)))
        assert len(game.history) < 200
    assert sorted(game.view().places) == list(range(seats))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_find_that_is_there_is_taken_however_the_shift_carries_pawn_and_treasure(level):
    for game in example("whole-game-for-2").steps():
        if game.mover is not None and solve(game.view(), 1):
            after = game.play(choose(game.view(), level))
            assert after.history.last.found or after.mover is None


@pytest.mark.parametrize("level", Level)
def test_at_a_table_the_computer_plays_the_same_whatever_the_hidden_cards(level):
    """Through the table, which holds every card, and with the mover's own deeper cards changed too."""
    for turns in range(0, 24, 5):
        game = example("whole-game-for-3", turns)
        game = changed(game, game.mover, bot=level)
        other = twin(game, keeping=game.view().seats[game.mover].cards)
        assert all(
            ours.cards != theirs.cards for ours, theirs in zip(game.position.hands, other.position.hands, strict=True)
        )
        ours, theirs = (table_with(with_ids(each)).computer.job() for each in (game, other))
        inputs = [inspect.getclosurevars(job).nonlocals | {"position_id": None} for job in (ours, theirs)]
        assert pickle.dumps(inputs[0]) == pickle.dumps(inputs[1])  # all that the job can see
        assert ours().turn == theirs().turn == choose(game.view(), level)


def test_expert_takes_nearly_every_find_and_spoils_a_good_share_of_the_next_players():
    chances, taken, threats, left = 0, 0, 0, 0
    whole = example("whole-game-for-2")
    for game in whole.steps():
        if game.phase == "shift":
            after = game.play(choose(game.view(), "expert"))
            if solve(game.view(), 1):
                chances, taken = chances + 1, taken + bool(after.history.last.found or after.mover is None)
            rival = 1 - game.mover
            if after.mover is not None and solve(Game.begin(game.position._replace(mover=rival)).view(), 1):
                threats, left = threats + 1, left + bool(solve(after.view(), 1))
    assert taken >= 0.8 * chances > 10
    assert threats - left >= 0.25 * threats > 3


def test_expert_breaks_the_way_of_a_rival_who_is_about_to_win():
    game = next(lesson for lesson in LESSONS if lesson.title == "Block").game()
    assert solve(game.play(choose(game.view(), "expert")).view(), 1) is None


@pytest.mark.parametrize("level", Level)
def test_between_shift_and_move_the_shift_stays(level):
    view = doolhof.record.loads(text_of("shifted-not-moved")).view()
    assert str(doolhof.bots.choose(view, level=level, seed=1)).startswith("d1 NS ")


def test_the_same_turn_in_another_process_with_other_hashes():
    code = "import doolhof, sys; print(doolhof.bots.choose(doolhof.record.load(sys.argv[1]).view(), 'expert', 1))"
    path = GAMES / "not-started.toml"
    for hashes in ("1", "2"):
        out = subprocess.check_output([sys.executable, "-c", code, path], env=os.environ | {"PYTHONHASHSEED": hashes})
        assert out.decode().strip() == str(choose(doolhof.record.load(path).view(), "expert", 1))


def test_a_view_that_cannot_be_played_is_refused():
    with pytest.raises(IllegalAction):
        choose(example("no-walk-home").view())
    with pytest.raises(ValueError, match="mover's card"):
        choose(example("not-started").table_view())


def test_watching_a_player_tells_something_of_their_card():
    game, gains = deal(2, seed=11), []
    while len(game.history) < 30:
        seat = game.mover
        game = game.play(choose(game.view(), "hard"))
        if not game.history.last.found:
            belief = guess(game.view(), seat)
            gains.append(belief[game.position.hands[seat].cards[0]] * len(belief))
    assert sum(gains) / len(gains) > 3  # 1 would be a blind guess


def test_the_arena_swaps_seats_and_reports_intervals(capsys):
    result = json.loads(run(capsys, "arena", "easy", "hard", "--games", "9", "--cards", "6", "--json")[1])
    easy, hard = result["players"]
    assert (result["games"], easy["wins"] + hard["wins"]) == (10, 10)
    assert hard["low"] < 0.9 <= hard["rate"]
    mirror = tournament.Match(("normal", "normal"), 2, cards=2)
    assert {tournament.play(mirror, number).winner for number in range(2)} == {0, 1}
    assert tournament.wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("import doolhof; print('hm'); return doolhof.bots.choose(view, 'easy')", 0, "mine:play"),
        ("return 'c1 NS a1'", 1, 'mine:play: deal 1, turn 1: "c1 NS a1": There is no arrow at c1'),
        ("return None", 1, "is not a turn"),
        ("return 1 / 0", 1, "mine.py:1: ZeroDivisionError"),
    ],
)
def test_a_users_own_bot(tmp_path, body, status, words):
    (tmp_path / "mine.py").write_text(f"def play(view): {body}")
    command = [sys.executable, "-P", "-m", "doolhof", "arena", "mine:play", "easy", "--games", "2", "--cards", "1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status
    assert words in (done.stderr if status else done.stdout)
    assert "Traceback" not in done.stderr
    assert "hm" not in done.stdout


def test_expert_never_passes_up_a_win_to_block():
    chances = 0
    for seed in range(40):
        game = deal([Player(colour, "", True, False) for colour in ("red", "blue")], seed=seed, cards=1)
        if solve(game.view(), 1):
            chances += 1
            assert game.play(choose(game.view(), "expert")).view().winner == 0
    assert chances >= 5


def test_the_arena_credits_a_win_to_the_entrant_whichever_seat_they_had():
    match = tournament.Match(("easy", "hard"), 4, cards=8)
    assert [tournament.play(match, number).winner for number in range(4)] == [1] * 4
