"""Reads lines from standard input, and prints sentences."""

import sys
from collections.abc import Iterator

from doolhof.plain.parsing import Request, accepted_words, is_deliberate, mentions, parse_request, words_in
from doolhof.text.language import _


class PositionChanged(Exception):
    """A source of lines raises this if someone else has played while it waited. Any open question is then void."""


def read_lines() -> Iterator[str]:
    """Each line typed, until the input ends."""
    while sys.stdin and (line := sys.stdin.readline()):
        yield line.strip().lstrip("\ufeff")[:200]


def say(*sentences: str) -> None:
    for sentence in filter(None, sentences):
        print(sentence, flush=True)


class RepeatableOutput:
    """Prints sentences, and keeps them for the `repeat` request. Never give it a card or a tip."""

    def __init__(self) -> None:
        self._sentences: list[str] = []

    def say(self, *sentences: str) -> None:
        self._sentences += sentences
        say(*sentences)

    def repeat(self) -> None:
        say(*self._sentences)

    def clear(self) -> None:
        self._sentences.clear()


def ask_yes_or_no(question: str, lines: Iterator[str]) -> bool:
    """Anything but a clear yes is a no."""
    answer = Request.REPEAT.word
    while parse_request(answer) is Request.REPEAT:
        say(f"{question} {_('Type yes or no.')}")
        answer = next(lines, "")
    return is_yes(answer)


def is_yes(line: str) -> bool:
    return (parse_request(line) is Request.YES or mentions(line, "ok")) and is_deliberate(Request.YES, line)


def is_no(line: str) -> bool:
    return " ".join(words_in(line)) in ("n", *accepted_words("no"))
