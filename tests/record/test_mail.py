import html
import quopri

import pytest

from doolhof import record
from tests.support import GAMES

CLEAN = (GAMES / "mailed" / "clean.toml").read_text(encoding="utf-8")


def quoted(text, mark="> "):
    return "".join(f"{mark}{line}\n" for line in text.splitlines())


@pytest.mark.parametrize("path", sorted((GAMES / "mailed").glob("mailed-*")), ids=lambda path: path.stem)
def test_a_mailed_record_reads_as_the_clean_one(path):
    assert record.load(path) == record.loads(CLEAN)


@pytest.mark.parametrize(
    "mail",
    [
        f"Nice!\n\nOn Monday, Anna wrote:\n{quoted(f'Hi,{chr(10)}{CLEAN}{chr(10)}Anna', '> > ')}See you",
        f"Subject: it's [your] turn\n```toml\n{CLEAN}```\nBye",
        f"Look:\n{CLEAN}-- \nAnna\nSent from my phone",
        f"`{CLEAN.strip()}`",
        CLEAN.replace('"Anna"', "«\xa0Anna\xa0»").replace('"Joost"', "„Joost“").replace('"ES"', "‘ES’"),
        CLEAN.replace('"Anna"', '"Anna”'),
        quopri.encodestring(CLEAN.encode()).decode(),
        html.escape(CLEAN),
        f"[25/12, 10:30] Anna: {CLEAN}",
    ],
    ids=range(9),
)
def test_and_so_do_its_like(mail):
    assert record.loads(mail) == record.loads(CLEAN)


def test_a_name_keeps_its_own_quotes():
    assert record.loads("Hi!\n" + CLEAN.replace("Anna", "Anna “A” O’Neil")).players[0].name == "Anna “A” O’Neil"


@pytest.mark.parametrize(
    ("mail", "cause"),
    [
        (CLEAN + CLEAN, "line 44: A second record"),
        (f"{CLEAN}\nAnna wrote:\n{quoted(CLEAN)}", "A second record"),
        (f"Hi\n{CLEAN}bot easy\n", "line 45: This is not valid TOML"),
    ],
    ids=range(3),
)
def test_nothing_of_a_record_is_dropped_in_silence(mail, cause):
    with pytest.raises(record.RecordError, match=cause):
        record.loads(mail)


@pytest.mark.parametrize("at", ["│ └ ┘", "spare =", ' ES d7"', "[rules]", 'l = "d7"', "[[players]]", 'ue"', 'book"]'])
@pytest.mark.parametrize("wrap", [str, quoted])
def test_a_record_that_is_cut_off_says_so(at, wrap):
    with pytest.raises(record.RecordError, match="cut off"):
        record.loads(wrap(CLEAN[: CLEAN.index(at)]))
