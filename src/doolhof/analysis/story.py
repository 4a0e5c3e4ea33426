"""The statistics and praise that are shown at the end of a game. They give away no secret card."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from doolhof.bots.helping import helped_find
from doolhof.engine.history import Played
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _, ngettext

_LONG_WALK = 4  # squares: a shorter walk earns no praise


class Block(NamedTuple):
    """A push that took away the next player's find."""

    turn: int
    seat: int
    victim: int


class Story(NamedTuple):
    view: View
    block: Block | None  # the best
    left: tuple[tuple[Treasure, ...], ...]  # each seat's cards that were never found; empty if they are still secret

    def _turns(self, seat: int) -> list[Played]:
        return [played for played in self.view.history if played.seat == seat]

    @property
    def _longest_walk(self) -> Played:
        return max(self.view.history, key=lambda played: len(played.walk))

    def pace(self, seat: int) -> str:
        """The average number of turns for each find, in words."""
        turns = self._turns(seat)
        finds = [number for number, played in enumerate(turns, 1) if played.found]
        if not finds:
            return _("no find")
        # Turns spent walking home do not count.
        searching = finds[-1] if self.view.seats[seat].going_home else len(turns)
        return _("{turns} turns per treasure", turns=f"{searching / len(finds):.1f}".replace(".", _("0.5")[1]))

    def facts(self, name: words.Naming = words.name) -> list[str]:
        players, sentences = self.view.players, []
        if self.view.history and len((walk := self._longest_walk).walk) > 1:
            sentences.append(
                _(
                    "Longest walk: {name}, {squares}.",
                    name=name(players[walk.seat]),
                    squares=_squares(len(walk.walk) - 1),
                )
            )
        if block := self.block:
            sentences.append(
                _(
                    "Best block: {name} stopped {other} in turn {turn}.",
                    name=name(players[block.seat]),
                    other=name(players[block.victim]),
                    turn=block.turn,
                )
            )
        return sentences

    def praise(self, name: words.Naming = words.name) -> dict[int, str]:
        """Something true and kind about each person, and if possible something different for each."""
        used: set[str] = set()
        praise = {}
        for _rank, seat in self.view.standings():
            if not self.view.players[seat].bot:
                compliments = list(self._compliments(seat))
                compliment = next(
                    (compliment for compliment in compliments if _without_numbers(compliment) not in used),
                    compliments[0],
                )
                used.add(_without_numbers(compliment))
                praise[seat] = compliment.replace("{name}", name(self.view.players[seat]))
        return praise

    def _compliments(self, seat: int) -> Iterator[str]:
        """The best first. There is always at least one."""
        view, turns = self.view, self._turns(seat)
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
        longest = max((len(played.walk) - 1 for played in turns), default=0)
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
        if longest >= _LONG_WALK and self._longest_walk.seat != seat:  # the facts tell of the longest of all
            yield _("{name} walked {squares} in one turn.", name="{name}", squares=_squares(longest))
        for treasure in reversed(view.seats[seat].found):
            yield _("{name} tracked down {treasure}.", name="{name}", treasure=words.the(treasure))
        yield _(wording(view.kind).least_praise)


def _without_numbers(text: str) -> str:
    return "".join(character for character in text if not character.isdigit())


def _squares(count: int) -> str:
    return ngettext("{count} square", "{count} squares", count)
