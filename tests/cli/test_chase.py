"""Chase on the command line, in records and with `--plain`."""

import json
import re

import pytest

from doolhof import record
from tests.support import GAMES, example, on_disk, run, saved, text_of, turns_of, typed_in_plain


@pytest.mark.parametrize("name", ["chase-won", "chase-small-unfinished"])
def test_the_examples_show_as_their_json_and_every_command_takes_them(capsys, name):
    path, expected = saved(example(name)), json.loads((GAMES / f"{name}.json").read_text())
    shown = json.loads(run(capsys, "show", path, "--json")[1])
    assert {key: shown[key] for key in expected} == expected
    assert record.loads(record.dumps(example(name))) == example(name)
    assert json.loads(run(capsys, "review", "--json")[1])["winner"] == expected["winner"]
    assert "Chase" in run(capsys, "games")[1]
    assert f"Cards in the stack: {expected['stack']}." in run(capsys, "show", path)[1]
    assert run(capsys, "solve", path)[0] == (1 if expected["winner"] else 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("finds = 3", "finds = 7", "stack: The players need 14 finds, and the stack has only 12"),
        ("finds = 3", "finds = 0", "players[1].finds: This must be from 1 to 12"),
        ("finds = 3", 'cards = ["gem"]', "players[1].cards: A game of kind"),
        ('kind = "chase"', 'kind = "chase"\ncandles = 5', "rules.candles: A game of kind"),
        ('kind = "chase"', 'kind = "race"', "A game of kind"),
        ('["owl", ', '["gem", ', "dealt twice"),
        ('["owl", ', '["bat", ', "not on the small board"),
        ('"blue"\nfinds = 3', '"blue"', "Was the text cut off?"),
    ],
)
def test_a_record_that_contradicts_itself_names_the_cause(old, new, cause):
    with pytest.raises(record.RecordError) as error:
        record.loads(text_of("chase-small-unfinished").replace(old, new))
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--together", "cannot go with"),
        ("--candles 5", "--candles"),
        ("--cards 13", "24"),
        ("game.toml", "cannot go with a file"),
    ],
)
def test_an_option_that_contradicts_it_names_the_cause(capsys, options, cause):
    status, _out, error = run(capsys, "play", "--chase", *options.split())
    assert status == 2
    assert cause in error


@pytest.mark.parametrize(
    ("options", "bots", "size", "finds"),
    [
        ("", [None, None], 7, [12, 12]),
        ("--players 3 --cards 2,4,4", [None] * 3, 7, [2, 4, 4]),
        ("--kids", [None, "match"], 5, [3, 3]),
    ],
)
def test_the_options_deal_this(capsys, monkeypatch, options, bots, size, finds):
    typed_in_plain(capsys, monkeypatch, ["b1 NS", "b1 NE", "b1 NES"], "play", "--chase", *options.split())
    (game,) = on_disk()
    assert (game.kind.name, game.board.size) == ("chase", size)
    assert [player.bot for player in game.players] == bots
    assert [seat.left for seat in game.table_view().seats] == finds


def test_plain_names_the_face_up_cards_before_each_turn_and_then_the_winner(capsys, monkeypatch):
    game = example("chase-won")
    saved(game.from_the_start())
    said = typed_in_plain(capsys, monkeypatch, ["rules", *turns_of(game)], "resume")
    assert "Everyone runs for the same face-up cards." in said
    lists = [re.sub(r" \(.*?\)", "", line) for line in said.splitlines() if line.startswith("Face up")]
    views = (example("chase-won", turns).view() for turns in range(len(game.history)))
    assert set(lists) == {f"Face up: {', '.join(view.face_up)}." for view in views}
    assert "Turned face up: " in said
    assert f"{game.players[game.table_view().winner].name} wins" in said
    assert "look away" not in said
