import io
import os
import re
import subprocess
import sys

import pytest

from doolhof import record
from doolhof.analysis.review import story_of
from doolhof.plain import games, review
from doolhof.storage import saves
from doolhof.training.lessons import LESSONS
from doolhof.training.puzzles import making
from tests.support import GAMES, example, replayed, run, turns_of, twin, with_ids
from tests.web.support import family


@pytest.fixture
def plain(capsys, monkeypatch, tmp_path):
    def plain(what, *lines, more=()):
        if not isinstance(what, list):
            (tmp_path / "game.toml").write_text(record.dumps(what), encoding="utf-8")
            what = ["play", tmp_path / "game.toml"]
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        status, out, err = run(capsys, *what, "--plain", *more)
        assert (status, err) == (0, "")
        assert "\x1b" not in out
        return out

    return plain


def test_a_whole_game_ends_with_the_winner_and_is_saved(plain):
    whole = example("whole-game-for-3")
    out = plain(example("whole-game-for-3", 0), *turns_of(whole))
    assert out.splitlines()[-1] == f"{whole.players[whole.view().winner].name} wins"
    assert saves.entries()[0].open().game == with_ids(whole)
    assert plain(["replay"]).count(" pushes ") == len(whole.history)


def test_the_others_play_on_for_their_places(plain):
    plain(["play", "--players", "3", "--bots", "hard,easy,easy", "--cards", "2", "--seed", "1"])
    winner = saves.entries()[0].open().game.view().winner
    assert plain(["resume", "--play-on"]).count("has finished") == 2
    places = saves.entries()[0].open().game.view().places
    assert (places[0], sorted(places)) == (winner, [0, 1, 2])
    assert len(saves.entries()) == 1


def test_playing_on_is_saved_at_once_and_passes_over_unfinished_games(plain):
    won = "--names A,B --cards 1,8 --no-return-home --seed 0"
    assert "A wins" in plain(["play", *won.split()], "d1 NE b2")
    plain(["play"], "b1")
    assert "B's turn" in plain(["resume", "--play-on"])
    assert saves.find("1").open().game.mover == 1


def test_a_card_is_told_only_on_request(plain):
    game = example("whole-game-for-3", 6)
    asks = ["", "help", "players", "board", "reach", "where owl", "b1"]
    assert plain(game, *asks) == plain(twin(game), *asks)
    hands = game.position.hands
    assert f"Anna is looking for: {hands[0].cards[0]} (" in plain(game, "what is my card?")
    assert f"Mila is looking for: {hands[2].cards[0]} (" in plain(game, "card mila")


def test_a_card_is_not_told_when_it_is_unclear_whose_is_meant(plain):
    two = ["play", "--seed", "0", "--names"]
    for out in (
        plain([*two, "Anna,Joost"], "card Jost"),
        plain([*two, "Anna,Anna"], "card Anna"),
        plain([*two, "Anna,Joost"], "d1 NE b2", "my next card"),  # Anna has just found hers
    ):
        assert "Whose card?" in out
        assert "looking for" not in out
    assert "Joost is looking for" in plain([*two, "Anna,Joost"], "d1 NE b2", "card", "card")
    assert "Joerg sucht" in plain([*two, "Anna,Jörg", "--lang", "de"], "Joergs Karte").replace("ö", "oe")


@pytest.mark.parametrize("line", ["push SW at b1, then go to b1", "b1 SW b1", "b1 ┐ b1"])
def test_a_turn_in_a_tips_own_words(plain, line):
    assert "Column b slides down." in (out := plain(["play", "--seed", "7"], "preview b1", line))
    assert "Red walks to b1." in out
    assert out.count("Within reach: a1, b1.") == 1


def test_no_sign_in_a_push_is_passed_over(plain):
    out = plain(["play", "--seed", "7"], "b1 ┼", "b1?", "push └ at b1")
    assert out.count("is not understood") == 2
    assert "Red pushes NE in at b1." in out


def test_leaving_says_how_to_resume_this_very_game(plain):
    assert plain(["play"], "b1").endswith("doolhof resume --plain\n")
    plain(["play"], "d1")
    assert plain(["resume", "1"]).endswith("doolhof resume 1 --plain\n")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Where is the owl?", "Owl: f5."),
        ("where unicorn", "Unicorn: on the spare."),
        ("where is Theo", "Théo (Green) is on b4"),
        ("what does row 1 hold", "a1: ES, Anna's home. b1: ES. c1: ESW, book."),
        ("column e", "e7: NEW, cup, Joost."),
        ("what is on e6", "e6: north east south, ghost, Anna."),
        ("a1", "No corridor leads to a1."),
        ("b1 NEW", "The spare is in."),
        ("tip", "Tip: go to "),
        ("undo", "Taken back."),
        ("\x1b[2J", "is not understood. Joost, type a square"),
        ("walk to e5", "Joost walks to e5."),
        ("where is Mila's home", "g7: NW, Mila's home."),
        ("where is the spare", "The spare is NEW"),
        ("stay", "Joost stays on e7."),
    ],
)
def test_requests(plain, line, answer):
    assert answer in plain(example("shifted-not-moved"), line)


def test_a_turn_with_a_wrong_square_leaves_no_shift_behind(plain):
    out = plain(example("wrapped-onto-own-treasure-and-stayed", 0), "b1 NSW g7", "b1 NSW", "b1")
    assert out.count(" pushes ") == 1
    assert "Anna comes round to b1.\nJoost comes round to b1." in out
    assert "Anna found the bat!" in out


def test_in_another_language(plain):
    assert "Eule: f5." in plain(example("shifted-not-moved"), "wo ist die Eule", more=["--lang", "de"])
    assert "Hibou\xa0: f5." in plain(example("shifted-not-moved"), "ou est le hibou", more=["--lang", "fr"])


def test_the_lessons(plain):
    answers = [lesson.answer.split()[-1] if lesson.before.count(" ") == 1 else lesson.answer for lesson in LESSONS]
    out = plain(["learn"], answers[0], "d1 NS", *answers[1:])
    assert out.count("Not quite") == 1
    assert out.endswith("turns up one more.\n")
    assert plain(["learn", "11"], answers[-1]).endswith("turns up one more.\n")


def test_a_puzzle_and_a_review(plain):
    out = plain(["puzzle", "--seed", "1"], "b1", "retry", *making.make("medium", 1).solution)
    assert out.endswith("Doolhof Medium #1 ★★★: 2 turns, par 2\n")
    assert "Turn 5: Anna's push kept Joost from finding the cup." in plain(["review", GAMES / "whole-game-for-4.toml"])


def test_a_real_pipe_in_an_ascii_locale_with_stray_bytes():
    command = [sys.executable, "-m", "doolhof", "play", "--names", "Théo,杯", "--plain", "--lang", "fr"]
    done = subprocess.run(
        command, input=b"\xff\xfe\nb1\n", capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"A portee" in done.stdout
    assert b"doolhof resume" in done.stdout


def test_a_finder_is_not_told_anothers_card_after_the_computers_turn(plain):
    out = plain(["play", "--names", "Anna,Joost", "--bots", "easy", "--seed", "0"], "b1 NE a1", "f1 EW d1", "card")
    assert "Joost found" in out
    assert out.index("Wally pushes") < out.index("Whose card?")
    assert "looking for" not in out


@pytest.mark.parametrize(
    ("name", "line", "told"),
    [
        ("Me", "show me my card", "Anna"),
        ("Me", "card Me", "Me"),
        ("Me", "show me the card", None),
        ("Me", "Me's card", None),
        ("May", "may I see my card", None),
        ("I", "what is my card", "Anna"),
        ("?", "what is my card?", "Anna"),
        ("🦊", "card 🦊", "🦊"),
        ("Anna Maria", "what is Anna Maria's card?", "Anna Maria"),
        ("Joost", "the card of blue, please", "Joost"),
    ],
)
def test_filler_words_are_no_names(plain, name, line, told):
    out = plain(["play", "--names", f"Anna,{name}"], line)
    assert re.findall(r"(?m)^(.*) is looking for", out) == ([told] if told else [])


def test_an_undo_into_anothers_turn_asks_first(plain):
    two = ["play", "--seed", "7"]
    refused = plain(two, "b1 SW b1", "undo", "no")
    assert "This goes back into Red's turn" in refused
    assert "Nothing is taken back." in refused
    assert "Taken back." not in refused
    assert "Taken back." in plain(two, "b1 SW b1", "undo", "yes")
    assert "There is nothing to take back." in plain(two, "undo")


@pytest.mark.parametrize(("answer", "same"), [("no", True), ("yes", False)])
def test_someone_at_a_terminal_is_asked_before_a_review_names_a_card_in_play(capsys, monkeypatch, answer, same):
    class Keyboard(io.StringIO):
        def isatty(self):
            return True

    told = []
    for game in (example("whole-game-for-4"), twin(example("whole-game-for-4"))):
        monkeypatch.setattr(sys, "stdin", Keyboard(f"{answer}\n"))
        review.print_review(game)
        told.append(capsys.readouterr().out)
    assert (told[0] == told[1]) == same


def test_retry_and_undo_begin_a_lesson_again_and_the_solution_is_told(plain):
    assert plain(["learn", "4"], "b1", "retry", "b1", "undo").count("4/11 Find.") == 3
    solution = ", ".join(map(str, making.make("medium", 1).solution))
    assert f"The solution: {solution}." in plain(["puzzle", "--seed", "1"], "solution")


@pytest.mark.parametrize(
    ("arrow", "slide"),
    [
        ("b1", "Column b slides down"),
        ("d7", "Column d slides up"),
        ("a2", "Row 2 slides right"),
        ("g6", "Row 6 slides left"),
    ],
)
def test_a_push_says_which_way_its_line_slides(plain, arrow, slide):
    assert slide in plain(example("not-started"), arrow)


def test_recap_tells_the_others_last_turns(plain):
    told = plain(example("whole-game-for-3", 3), "recap").splitlines()
    assert [line.split(":")[0] for line in told if ": pushed at" in line] == ["Joost", "Mila"]


def test_the_small_board_is_played_and_described(plain):
    whole = example("small-board")
    asked = ["help", "board", "row 6", "square f3", "where bat", "f1", "where home"]
    told = plain(example("small-board", 0), *asked, *map(str, turns_of(whole)))
    assert "Columns are a to e" in told and "Anna wins" in told
    assert [line.split()[0] for line in told.splitlines() if "not on the small board" in line] == ["f3", '"bat"', "f1"]
    assert not re.search(r"\b([fg][124-7]|[a-e][67])\b", told.replace("f1 is not", ""))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "where can I stay?"),
        ("en", "I don't want to stay"),
        ("en", "will I stay"),
        ("en", "stay?"),
        ("en", "how do I quit"),
        ("en", "never undo"),
        ("en", "say that again"),
        ("en", "push at b1"),
        ("nl", "ik wil niet blijven"),
        ("nl", "blijf ik hier"),
        ("nl", "hoe kan ik stoppen"),
        ("fr", "je ne veux pas rester"),
        ("fr", "comment quitter"),
        ("fr", "il me reste"),
        ("de", "nicht zurück"),
        ("de", "kann ich bleiben"),
    ],
)
def test_a_question_or_a_denial_changes_nothing(plain, language, line):
    game = example("shifted-not-moved")
    plain(game, line, "stay", more=["--lang", language])
    assert saves.entries()[0].open().game == with_ids(game).move(game.view().maze.pawn(game.mover))
    assert plain(game, line, "spare", more=["--lang", language]).endswith(
        plain(game, "spare", more=["--lang", language]).splitlines()[-1] + "\n"
    )
    assert len(saves.entries()) == 1


@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "I want to stay here, please"), ("nl", "ik blijf staan"), ("fr", "je reste ici"), ("de", "ich bleibe")],
)
def test_a_polite_request_is_granted(plain, language, line):
    plain(example("shifted-not-moved"), line, more=["--lang", language])
    assert len(saves.entries()) == 1


def test_the_solution_is_shown_only_to_who_wants_it(plain):
    puzzle = ["puzzle", "--path", "1"]
    assert "The solution:" not in plain(puzzle, "I don't want the solution", "is there a solution?")
    assert "The solution:" in plain(puzzle, "show me the solution")


def test_a_walk_is_never_taken_for_a_push_and_the_last_words_can_be_repeated(plain):
    out = plain(
        example("not-started"),
        "walk to b1",
        "say that again",
        "to b1",
        "I like b1",
        "don't push b1",
        "shall I push b1",
        "I won't push b1",
    )
    assert out.count("Push the spare in first.") == 3
    assert not saves.entries()


@pytest.mark.parametrize(
    ("language", "line", "tile"),
    [
        ("fr", "pousser EN en b1", "NE"),
        ("fr", "pousser en en b1", "NE"),
        ("fr", "je pousse en b1, s'il te plaît", "ES"),
        ("en", "I'll push NE at b1 please", "NE"),
        ("de", "ich schiebe bei b1", "ES"),
        ("fr", "POUSSER EN B1", "ES"),
        ("nl", "schuif EN erin bij b1", "NE"),
        ("nl", "schuif en erin bij b1", "NE"),
        ("nl", "schuif SW erin bij b1 en loop naar a1", "SW"),
    ],
)
def test_en_is_a_tile_or_a_word(plain, language, line, tile):
    start = record.load(GAMES / "mailed" / "clean.toml").start
    plain(replayed(start), line, more=["--lang", language])
    assert str(saves.entries()[0].open().game.history.last.turn.tile) == tile


def test_the_story_is_worked_out_once_however_many_lines_follow_the_win(plain, monkeypatch):
    worked_out = []
    monkeypatch.setattr(games, "story_of", lambda game: worked_out.append(game) or story_of(game))
    won = ["play", *["--names", "A,B", "--cards", "1,8", "--no-return-home", "--seed", "0"]]
    assert plain(won, "d1 NE b2", "who won?", "b1", "undo", "no", "pardon?").count("A wins") == 5
    assert len(worked_out) == 1


def test_an_ending_that_is_played_differently_gets_its_own_story(plain):
    won = ["play", *["--names", "A,B", "--cards", "1,8", "--no-return-home", "--seed", "0"]]
    out = plain(won, "d1 NE b2", "undo", "yes", "stay", "f1", "stay", "f1", "b2")
    assert out.count("A made the first find.") == 2
    assert out.count("A: You saw 1 of 1 find.") == 1  # not after the take-back


def test_a_winning_turn_can_be_taken_back(plain):
    won = ["play", *["--names", "A,B", "--cards", "1,8", "--no-return-home", "--seed", "0"]]
    assert "Taken back." not in plain(won, "d1 NE b2", "undo", "yes, but not now")
    assert "Taken back." in plain(won, "d1 NE b2", "how do I undo?", "who won?", "take that back", "pardon?", "ok")
    assert saves.find("2").open().game.mover == 0


def test_away_and_join_hand_a_seat_over_and_the_end_says_who_played_for_whom(plain):
    out = plain(family(2, cards=1), "away", "away Anna?", "away Anna", "card Anna", "away Joost", "b1", "join Ana")
    assert "Type one of these: away Anna, away Joost." in out and out.count("Anna pushes") == 1
    assert "The computer's card is a secret." in out and "Everyone is away. The game waits." in out
    assert "Type one of these: join Anna, join Joost, join Sam for Anna." in out and "Joost pushes" not in out
    out = plain(["resume"], "join Oma Bep for Joost", *["b1", "stay", "a2", "stay"] * 20)
    assert "Card seen out of turn: Oma Bep." in out and "Oma Bep pushes" in out
    assert "The computer played for Anna.\nOma Bep played for Joost." in out


def test_no_tip_gives_away_the_card_of_someone_who_is_away(plain):
    out = plain(family(2), "away Joost", "away Anna", "tip")
    assert "It is the computer's turn." in out and not saves.entries()[0].open().game.helped


def test_someone_comes_back_to_a_seat_that_another_has_had(plain):
    out = plain(family(), "away Joost", "join Sam for Joost", "away Sam", "players", "join Joost")
    assert out.count("Away: Sam.") == 2 and "Joost has joined." in out


@pytest.mark.parametrize(
    ("code", "away", "join"), [("nl", "weg", "meedoen"), ("fr", "absent", "rejoindre"), ("de", "weg", "mitspielen")]
)
def test_away_and_join_are_in_each_languages_help(plain, code, away, join):
    out = plain(family(), "help", f"{away} Anna", f"{join} Anna", more=("--lang", code))
    handover = saves.entries()[0].open().save.notes.handovers[0]
    assert f"{away} Anna" in out and handover.stand_ins and not handover.away
