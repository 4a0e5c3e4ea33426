import codecs
import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doolhof import record
from doolhof.engine import Game, Tile
from doolhof.record import text
from tests.support import example, text_of

CLEAN = text_of("shifted-not-moved")
BOARD = CLEAN.split('"""')[1]
IN_LETTERS = re.sub("[─-╿]", lambda match: str(Tile.parse(match[0])), CLEAN)


def shouted(text):
    return "\n".join(
        line.replace("name", "NAME") if line.startswith("name") else line.upper() for line in text.split("\n")
    )


SAVED_AS = {
    "byte order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "mark in text": "\ufeff" + CLEAN,
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows-1252": IN_LETTERS.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "capitals": shouted(CLEAN),
    "Python's True": CLEAN.replace("true", "True"),
    "indented": CLEAN.replace("\n", " \n\t  "),
    "indented by a mail program": CLEAN.replace("\n", "\n\xa0\xa0"),
    "no spaces": CLEAN.replace(BOARD, BOARD.replace(" ", "")),
    "fenced": f"```toml\n{CLEAN}```\n",
    "color": CLEAN.replace("colour", "color"),
    "letters": IN_LETTERS,
    "sides in any order": CLEAN.replace("g2 NSW", " g2   wns ").replace('"NW"', '"┘"'),
    "no rules": re.sub(r"\[rules\].*?\n\n", "", CLEAN, flags=re.DOTALL),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_record_as_people_save_it_reads_like_a_clean_one(how):
    assert record.loads(SAVED_AS[how]) == example("shifted-not-moved")


def test_a_name_is_never_respelled():
    name = "TRUE\xa0color # [x]"
    assert record.loads(CLEAN.replace("Anna", name)).players[0].name == name


@settings(max_examples=300)
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=40), st.sampled_from([CLEAN, IN_LETTERS, ""]))
def test_whatever_is_written_as_utf_8_is_read_as_that(name, rest):
    assert text.as_text(f'name = "{name}"\n{rest}'.encode()) == f'name = "{name}"\n{rest}'


REFUSED = {
    "empty": ("", "empty"),
    "cut off": (CLEAN[:60], "cut off"),
    "twice on the last line": ("format = 1\nformat = 1", "line 2: This key is given twice"),
    "binary": (bytes(range(256)) * 10, "not a text file"),
    "UTF-16 unmarked": (CLEAN.encode("utf-16-le"), "Save it as UTF-8"),
    "UTF-32": (CLEAN.encode("utf-32"), "Save it as UTF-8"),
    "two encodings": (CLEAN.encode().replace("é".encode(), b"\xe9"), "in one encoding"),
    "oversized": (CLEAN + "#" * (1 << 20), "1 MiB"),
    "nested": ("a = " + "[" * 400_000, "nested"),
    "nested a little": ("a = " + "[" * 900 + "]" * 90, "nested"),
    "dotted": ("a." * 400_000 + "a = 1", "nested"),
    "endless number": ("format = " + "9" * 9000, "too many parts"),
    "endless list": ("turns = [" + '"",' * 300_000 + "]", "20,000 turns"),
    "one turn too many": (CLEAN.replace("turns = [", "turns = [" + '"",' * 19_991), "20,000 turns"),
    "true for a number": (CLEAN.replace("format = 1", "format = true"), "format: This must be a whole number"),
    "later, with new keys": ("format = 6\nmagic = 1", "later version"),
    "word for true": (CLEAN.replace("= false", '= "no"'), "rules.open_cards: This must be true or false"),
    "number for a turn": (CLEAN.replace('"f7 ES e3"', "7"), "turn 2: This must be text"),
    "no square": (CLEAN.replace("f7 ES e3", "f7 ES"), "turn 2: Only the last turn"),
    "both spellings": (CLEAN.replace('"red"', '"red"\ncolor = "blue"'), "players[1].colour: This key is given twice"),
    "one colour twice": (CLEAN.replace('"yellow"', '"red"'), "players[2].colour"),
    "escape in a name": (CLEAN.replace("Anna", r"\u001b[2J"), "players[1].name: A name cannot hold control"),
    "escape in a key": ('"\\u001b[2J" = 1\n' + CLEAN, r"\x1b[2J"),
    "long name": (CLEAN.replace("Anna", "A" * 41), "at most 40"),
    "moved fixed tile": (CLEAN.replace("┌", "┐", 1), "board a1: This tile is fixed"),
    "short row": (CLEAN.replace("└ ─ ┴ ┘", "└ ─ ┴"), "row 2 needs 7 tiles"),
    "shared tile": (CLEAN.replace('owl = "f6"', 'owl = "e4"'), "treasures.owl: Another treasure"),
    "treasure on a fixed tile": (CLEAN.replace('owl = "f6"', 'owl = "a1"'), "a1 is a fixed tile"),
    "missing treasure": (CLEAN.replace('owl = "f6"', ""), "treasures.owl: This key is missing"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_what_is_refused_names_its_cause(how):
    source, cause = REFUSED[how]
    with pytest.raises(record.RecordError) as caught:
        record.loads(source)
    assert cause in str(caught.value)
    assert str(caught.value).isprintable()


scraps = st.sampled_from(
    ["[]", "{}", "[[1]]", "true", "-1", "1.5", '""', '"a1"', '"spare"', "1979-05-27", '["owl"]', "[{}]"]
)


@settings(max_examples=400)
@given(st.data())
def test_a_mutated_record_gives_a_game_or_the_readers_own_error(data):
    lines = CLEAN.encode().split(b"\n")
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(lines) - 1))
        line, cut = lines[at], data.draw(st.integers(0, len(lines[at])))
        lines[at] = data.draw(
            st.one_of(
                st.sampled_from(lines),
                scraps.map(lambda scrap, line=line: line.split(b"=")[0] + b"= " + scrap.encode()),
                st.binary(max_size=3).map(lambda junk, line=line, cut=cut: line[:cut] + junk + line[cut + 1 :]),
            )
        )
    with contextlib.suppress(record.RecordError):
        game = record.loads(b"\n".join(lines))
        assert isinstance(game, Game)
        assert record.loads(record.dumps(game)) == game
