"""The story of a game that has ended. It gives away no secret card."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from doolhof.bots.helping import helped_find
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.language import N_, _, ngettext


class Block(NamedTuple):
    """A push that took away the next player's find."""

    turn: int
    seat: int
    victim: int


class Story(NamedTuple):
    view: View
    block: Block | None  # the best
    left: tuple[tuple[Treasure, ...], ...]  # each seat's cards that were never found; empty if they are still secret

    def sentences(self, name: words.Naming = words.name) -> list[str]:
        players, sentences = self.view.players, []
        if block := self.block:
            blocker, victim = name(players[block.seat]), name(players[block.victim])
            text = N_("Best block: {name} stopped {other} in turn {turn}.")
            sentences.append(_(text, name=blocker, other=victim, turn=block.turn))
        said: set[str] = set()  # without their numbers, so that each person hears something different
        for _rank, seat in self.view.standings():
            new = (each for each in self._praise(seat) if re.sub(r"\d", "", each) not in said)
            if not players[seat].bot and (praise := next(new, "")):
                said.add(re.sub(r"\d", "", praise))
                sentences.append(praise.replace("{name}", name(players[seat])))
        for player, cards in zip(players, self.left, strict=True):
            if cards:
                left = ", ".join(map(words.treasure, cards))
                sentences.append(_("{name} still had: {list}.", name=name(player), list=left))
        return sentences

    def _praise(self, seat: int) -> Iterator[str]:
        """What is true and worth saying, the best first."""
        view, turns = self.view, [played for played in self.view.history if played.seat == seat]
        finders = [played.seat for played in view.history if played.found]
        behind = max(
            (
                finders[:count].count(other) - finders[:count].count(seat)
                for count in range(len(finders))
                for other in set(finders)
            ),
            default=0,
        )
        run = max(
            (len(list(group)) for found, group in groupby(played.found is not None for played in turns) if found),
            default=0,
        )
        turn_pairs = pairwise(view.history)
        if helps := sum(first.seat == seat and helped_find(view, first, second) for first, second in turn_pairs):
            yield ngettext(
                "{name} opened the way for a find.", "{name} opened the way for {count} finds.", helps, name="{name}"
            )
        if seat == view.winner and behind >= 2:
            yield _("{name} came back from {count} treasures behind.", name="{name}", count=behind)
        if run >= 2:
            yield _("{name} found a treasure {count} turns in a row.", name="{name}", count=run)
        if seat not in view.places and view.seats[seat].going_home:
            yield _("{name} found everything, and was on the way home.")
        if finders[:1] == [seat] and len(view.seats) > 1:
            yield _("{name} made the first find.")
