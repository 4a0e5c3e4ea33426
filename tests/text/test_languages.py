"""Every string is translated, and every screen fits in every language. `Sitting` fails on anything clipped."""

import re

import pytest

from doolhof.engine import Treasure
from doolhof.plain.parsing import Request
from doolhof.text import commands, language, words
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES
from tests.support import GAMES, run
from tools import catalogues

LONG = "Wolfeschlegelsteinhausenbergerdorff"


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_the_catalogue_is_whole_and_compiled(code):
    catalogue = catalogues.read(code)
    assert {message.id for message in catalogue} == {message.id for message in catalogues.template()}
    for message in list(catalogue)[1:]:
        pairs = zip(message.id, message.string, strict=True) if message.pluralizable else [(message.id, message.string)]
        for english, translated in pairs:
            assert translated, english
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated)), english
    stored, fresh = catalogues.po_path(code).with_suffix(".mo").read_bytes(), catalogues.compiled(catalogue)
    stamp = re.compile(rb"Generated-By: Babel \S+")  # whichever version is installed
    assert stamp.sub(b"", stored) == stamp.sub(b"", fresh)


def test_no_label_is_translated_as_a_list_of_words_to_type():
    labels = {text for command in Command for text in (commands.label(command), commands.description(command))}
    assert "stay" in labels and not labels & set(Request)


def longest_treasure():
    return max(Treasure, key=lambda treasure: len(words.the(treasure)))


def test_plurals():
    counts = {}
    for code in LANGUAGES:
        language.set_language(code)
        counts[code] = [words.turn_count(count) for count in range(3)]
    assert counts["fr"] == ["0 tour", "1 tour", "2 tours"]
    assert counts["de"] == ["0 Züge", "1 Zug", "2 Züge"]
    assert counts["nl"] == ["0 beurten", "1 beurt", "2 beurten"]


def test_the_flag_wins_over_the_settings_and_they_over_the_locale(capsys, monkeypatch, home):
    bad = GAMES / "refused" / "no-arrow.toml"
    monkeypatch.setenv("LC_ALL", "fr_BE.UTF-8")
    assert "pas de flèche" in run(capsys, "show", bad)[2]
    home.mkdir()
    (home / "settings.toml").write_text('language = "de"')
    assert "Zug 4: Bei c1 ist kein Pfeil" in run(capsys, "show", bad)[2]
    assert "beurt 4: Bij c1" in run(capsys, "show", bad, "--lang=nl")[2]
    assert "onbekende argumenten" in run(capsys, "--lang", "nl", "--wat")[2]
    assert "gebruik: doolhof play" in run(capsys, "play", "--lang", "nl", "--help")[1]


def test_json_and_records_are_the_same_in_every_language(capsys):
    for command in (
        ["show", GAMES / "open-cards.toml", "--json"],
        ["review", GAMES / "open-cards.toml", "--json"],
        ["puzzle", "--level", "easy", "--export"],
    ):
        assert len({run(capsys, *command, "--lang", code)[1] for code in LANGUAGES}) == 1


@pytest.mark.parametrize(
    ("name", "card"),
    [("Anne", "d’Anne"), ("Émile", "d’Émile"), ("Yves", "d’Yves"), ("Yann", "de Yann"), ("Jo de Ath", "de Jo de Ath")],
)
def test_french_elides_before_a_name_and_never_inside_one(name, card):
    language.set_language("fr")
    assert language._("{name}'s card", name=name) == f"Carte {card}"
