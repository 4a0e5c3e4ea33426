"""Together on the command line, in records and with `--plain`."""

import json
from functools import partial

import pytest

from doolhof import record
from doolhof.storage import saves
from tests.support import GAMES, before_the_end, example, on_disk, run, saved, text_of, turns_of, typed_in_plain

EXAMPLES = {"together-won": True, "together-lost": False, "together-small-unfinished": None}


@pytest.fixture
def typed(capsys, monkeypatch):
    return partial(typed_in_plain, capsys, monkeypatch)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_show_as_their_json_and_every_command_takes_them(capsys, name):
    path, expected = saved(example(name)), json.loads((GAMES / f"{name}.json").read_text())
    shown = json.loads(run(capsys, "show", path, "--json")[1])
    assert {key: shown[key] for key in expected} == expected
    assert json.loads(run(capsys, "games", "--json")[1])[0]["won"] is EXAMPLES[name]
    assert json.loads(run(capsys, "review", "--json")[1])["won"] is EXAMPLES[name]
    assert "Together: Anna, Joost" in run(capsys, "games")[1]
    assert f"Candles burning: {expected['candles']}." in run(capsys, "show", path)[1]
    assert "A candle goes out" in run(capsys, "replay", "--plain")[1]
    assert run(capsys, "solve", path)[0] == (0 if EXAMPLES[name] is None else 1)
    assert "not a puzzle" in run(capsys, "puzzle", path)[2]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("candles = 10", "candles = 0", "rules.candles: This must be from 1 to 99"),
        ("candles = 10", "candles = 100", "rules.candles: This must be from 1 to 99"),
        ("candles = 10", "", "rules.candles: A Together game needs both"),
        ("candles = 10", 'candles = 10\nkind = "togehter"', "rules.kind: "),
        ("stack = [", "# [", "stack: A Together game needs both"),
        ("candles = 10", "candles = 10\neven = 3", "rules.even: A game of kind"),
        ("candles = 10", "candles = 10\nplay_on = true", "rules.play_on: Nobody plays on"),
        ('colour = "red"', 'colour = "red"\ncards = ["gem"]', "players[1].cards: A game of kind"),
        ('["ghost", ', '["ghost"] # ', "stack: Each player draws a card"),
        ('["ghost", ', '["owl", ', "dealt twice"),
        ('["ghost", ', '["bat", ', "not on the small board"),
        ('colour = "blue"', "", "Was the text cut off?"),
    ],
)
def test_a_record_that_contradicts_itself_names_the_cause(old, new, cause):
    with pytest.raises(record.RecordError) as error:
        record.loads(text_of("together-small-unfinished").replace(old, new))
    assert cause in str(error.value) and ("cut off" in cause) == ("cut off" in str(error.value))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("play --together --even", "--even cannot go with --together"),
        ("play --together --cards 3,4", "one stack"),
        ("play --together --players 4 --cards 3", "needs at least 4"),
        ("play --together --kids --cards 13", "only 12"),
        ("play --together --candles 0", "from 1 to 99"),
        ("play --together --candles 100", "from 1 to 99"),
        ("play --candles 5", "Add --together"),
        ("play --together game.toml", "cannot go with a file"),
        ("arena easy hard --together", "only races"),
    ],
)
def test_an_option_that_contradicts_it_names_the_cause(capsys, options, cause):
    status, _out, error = run(capsys, *options.split())
    assert status == 2 and cause in error


@pytest.mark.parametrize(
    ("options", "bots", "size", "cards", "candles"),
    [
        ("", [None, None], 7, 12, 20),
        ("--board small --players 4 --fair", [None] * 4, 5, 8, 12),
        ("--kids", [None], 5, 8, 20),
        ("--kids --bots match", [None, "match"], 5, 8, 20),
        ("--players 1 --cards 24 --candles 99", [None], 7, 24, 99),
    ],
)
def test_the_options_deal_this(typed, options, bots, size, cards, candles):
    typed(["b1 NS", "b1 NE", "b1 NES"], "play", "--together", "--seed", "1", *options.split())
    (game,) = on_disk()
    assert [player.bot for player in game.players] == bots and game.fair == ("--fair" in options)
    assert (game.board.size, len(game.start.cards.to_find), game.start.kind.candles) == (size, cards, candles)


def test_plain_says_everyones_card_what_a_push_opens_and_how_it_ends(typed):
    game = example("together-won")
    saved(game.from_the_start())
    previews = [f"preview {arrow} {tile}" for arrow, tile in game.start.maze.shifts()]
    said = typed([*previews, "rules", *turns_of(game)], "resume")
    for sentence in (
        "Joost is looking for: butterfly",
        "This opens the way for Joost.",
        "No way yet for Joost.",
        "before the last candle goes out",
        "A candle goes out. 29 still burn.",
        "Everything is found, and 25 candles still burn.\nWon together!",
    ):
        assert sentence in said


def test_plain_offers_a_lost_deal_again(typed):
    game = example("together-lost")
    saved(before_the_end(game))
    said = typed([game.history.last.turn.square, "retry", turns_of(game)[0]], "resume")
    assert "Type retry to try the same maze again." in said and "You found 3 of 12." in said
    assert sorted(len(each.history) for each in on_disk()) == [1, len(game.history)] and len(saves.entries()) == 2


def test_a_missed_help_in_the_review_is_one_that_the_engine_plays_out(capsys):
    game = example("together-won")
    moments = json.loads(run(capsys, "review", saved(game), "--json")[1])["moments"]
    assert {moment["kind"] for moment in moments} == {"missed_help"}
    for moment in moments:
        helped = example("together-won", moment["turn"] - 1).play(moment["better"])
        pushes = (helped.shift(*shift).view() for shift in helped.position.maze.shifts())
        assert any(view.maze.square_of(moment["goal"]) in view.reachable for view in pushes)
        assert helped.players[helped.mover].colour == moment["finder"]
