"""Parses and checks the values of command-line options. Each function is an argparse `type`, or makes one."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from math import inf

from doolhof.engine import Colour, Treasure
from doolhof.setup.bot_levels import Bot, bot_named
from doolhof.text import words
from doolhof.text.language import _


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(_("{word} is not a whole number.", word=words.quoted(text))) from None


def between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not least <= (number := whole_number(text)) <= most:
            raise ArgumentTypeError(_("This must be from {least} to {most}.", least=least, most=most))
        return number

    return read


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (number := float(text.replace(",", "."))) < inf:
            return number
    raise ArgumentTypeError(_("{word} is not a number of seconds above 0.", word=words.quoted(text)))


def one_of(options: Collection[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if (word := text.strip().lower()) not in options:
            raise ArgumentTypeError(words.unknown(text, options))
        return word

    return read


def name(text: str) -> str:
    if fault := words.name_error(stripped := text.strip(" ")):
        raise ArgumentTypeError(fault)
    return stripped


def names(text: str) -> tuple[str, ...]:
    return tuple(map(name, text.split(",")))


def colours(text: str) -> tuple[Colour, ...]:
    found = tuple(Colour(one_of(list(Colour))(word)) for word in text.split(","))
    if len(set(found)) < len(found):
        raise ArgumentTypeError(_("Each player needs a colour of their own."))
    return found


def levels(text: str) -> tuple[Bot, ...]:
    try:
        return tuple(map(bot_named, text.split(",")))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def past_day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text.strip())) <= date.today():
            return day
    raise ArgumentTypeError(_("{word} is not today or an earlier day, such as 2026-01-31.", word=words.quoted(text)))


def card_counts(text: str) -> tuple[int, ...]:
    return tuple(map(between(1, len(Treasure)), text.split(",")))


def address(text: str) -> str:
    """One address, in numbers: looking up a name would send a packet."""
    from ipaddress import IPv4Address

    with suppress(ValueError):
        host = IPv4Address("127.0.0.1" if text.strip().lower() == "localhost" else text.strip())
        if not (host.is_unspecified or host.is_multicast or host.is_reserved):
            return str(host)
    raise ArgumentTypeError(_("{word} is not one address, such as 192.168.1.20.", word=words.quoted(text)))


def https_origin(text: str) -> str:
    """As a browser writes it in its Origin header."""
    if found := re.fullmatch(r"(https://[a-z0-9][a-z0-9.-]*)(:\d{1,5})?/?", text.strip().lower()):
        return found[1] + (found[2] if found[2] not in (None, ":443") else "")
    raise ArgumentTypeError(
        _("{word} is not an HTTPS address without a path, such as https://game.example.org.", word=words.quoted(text))
    )
