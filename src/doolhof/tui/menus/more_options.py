"""More options: the choices for a new game that its first screen lacks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult

from doolhof.engine import Colour, Level
from doolhof.engine.kinds import even_share
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.household.household import Household
from doolhof.setup import dealing
from doolhof.setup.choices import COMPUTER, Setup
from doolhof.setup.kinds import Plan
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.game.screen import start_game
from doolhof.tui.pieces import symbols
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import ActionButton, Choice, Field
from doolhof.tui.widgets.menu import MenuScreen

_LEVELS = (Level.MATCH, Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT)
_SEED_DIGITS = 18


def number_choice(
    numbers: range,
    label: Callable[[int], str],
    shown: int,
    set_by_hand: float | None,
    callback: Callable[[int | None], object],
    *,
    id: str,
) -> Choice[int | None]:
    """A number that the game chooses until someone sets it. After that, the list can also give it back to the game."""
    options: list[tuple[str, int | None]] = [(label(number), number) for number in numbers]
    return Choice(options + [(_("automatic"), None)] * (set_by_hand is not None), shown, callback, id=id)


class MoreOptionsScreen(MenuScreen):
    first_focus = "#start"

    def __init__(self, setup: Setup, household: Household, changed: Callable[[Setup], None]) -> None:
        super().__init__()
        self.setup, self._household, self._changed = setup, household, changed

    def heading(self) -> str:
        return _("More options")

    def compose_page(self) -> ComposeResult:
        setup, plan = self.setup, dealing.plan(self.setup, self._household)
        names = [(words.name(player), seat) for seat, player in enumerate(plan.players)]
        first = Choice(names, setup.first, lambda seat: self._change(self.setup.with_first(seat)), id="first")
        yield _row(_("Who begins"), first)
        yield self._cards(plan)
        seed = "" if setup.seed is None else str(setup.seed)
        yield _row(_("Deal number"), Field(seed, _("a new deal"), _as_seed, self._type_seed, id="seed"))
        yield from self._computers(plan)
        with Box(classes="seat", id="seat-labels"):
            for label in ("", _("Pawn"), *([_("Cards are"), _("Walk home")] if plan.stacks else [])):
                yield Text(label, classes="dim")
        yield from (self._seat_row(plan, seat) for seat in range(len(plan.players)))
        with Box(classes="buttons"):
            yield ActionButton(_("Start the game"), lambda: start_game(self.app, self.setup), id="start")

    def _cards(self, plan: Plan) -> Box:
        setup, count = self.setup, len(plan.players)
        if not plan.stacks:
            numbers = range(count, len(setup.size.board.treasures) + 1)
            return _row(_("Cards"), number_choice(numbers, str, plan.cards, setup.stack, self._set_stack, id="cards"))
        numbers = range(1, even_share(count, setup.size.board) + 1)
        label = _("Largest stack") if plan.kind.even else _("Cards each")
        return _row(label, number_choice(numbers, str, plan.cards, setup.cards, self._set_cards, id="cards"))

    def _computers(self, plan: Plan) -> ComposeResult:
        """The level of each. Someone who is alone can also choose to have no opponent."""
        levels: list[tuple[str, Level | None]] = [(words.level(level), level) for level in _LEVELS]
        if self.setup.has_opponent and not plan.players[0].bot:
            level = self.setup.opponent.bot if self.setup.opponent else None
            opponent = Choice([*levels, (_("none: practise alone"), None)], level, self._set_opponent, id="opponent")
            yield _row(_("Computer"), opponent)
        for number, seat in enumerate(self.setup.seats):
            if seat.bot:
                choice = Choice(levels, seat.bot, partial(self._set_for_seat, number, "bot"), id=f"bot-{number}")
                yield _row(words.labelled(_("Computer"), words.name(plan.players[number])), choice)
        matches = [number for number, player in enumerate(plan.players) if player.strength is not None]
        if matches and plan.stacks:
            shown = words.match_level_of(plan.players[matches[0]].strength or 0)
            numbers, by_hand = range(1, words.MATCH_LEVELS + 1), self.setup.playing[matches[0]].strength
            level_choice = number_choice(numbers, words.match_level, shown, by_hand, self._set_level, id="match-level")
            yield _row(_("How well it plays"), level_choice)

    def _seat_row(self, plan: Plan, seat: int) -> Box:
        look, player = self.app.look, plan.players[seat]
        pawns = [(f"{symbols.pawn(look, colour)} {words.colour(colour)}", colour) for colour in Colour]
        choices: list[Choice[Any]] = [
            Choice(pawns, player.colour, partial(self._set_pawn, plan, seat), id=f"colour-{seat}")
        ]
        rules = {
            "open_cards": [(_("secret"), False), (_("open"), True)],
            "return_home": [(_("yes"), True), (_("no"), False)],
        }
        for rule, options in rules.items() if plan.stacks else ():
            change = partial(self._set_for_seat, seat, rule)
            choices.append(Choice(options, getattr(player, rule), change, id=f"{rule}-{seat}"))
        return Box(Text(look.shorten(words.name(player), 26)), *choices, classes="seat")

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        self._changed(setup)
        self.call_later(self.rebuild)

    def _type_seed(self, digits: str) -> None:
        self.setup = replace(self.setup, seed=int(digits) if digits else None)
        self._changed(self.setup)

    def _set_stack(self, count: int | None) -> None:
        self._change(replace(self.setup, stack=count))

    def _set_cards(self, count: int | None) -> None:
        self._change(replace(self.setup, cards=count).with_every_seat(cards=None))

    def _set_opponent(self, level: Level | None) -> None:
        self._change(
            replace(self.setup, opponent=replace(self.setup.opponent or COMPUTER, bot=level) if level else None)
        )

    def _set_level(self, level: int | None) -> None:
        self._change(self.setup.with_every_seat(strength=None if level is None else strength_of(level)))

    def _set_for_seat(self, seat: int, choice: str, value: Any) -> None:
        self._change(self.setup.with_seat(seat, **{choice: value}))

    def _set_pawn(self, plan: Plan, seat: int, colour: Colour) -> None:
        """Any player who had that pawn takes this seat's old one."""
        setup = self.setup
        for other, player in enumerate(plan.players):
            if player.colour is colour:
                setup = setup.with_seat(other, colour=plan.players[seat].colour)
        self._change(setup.with_seat(seat, colour=colour))


def _row(label: str, control: Choice[Any] | Field) -> Box:
    return Box(Text(label), control, classes="setting")


def _as_seed(text: str) -> str:
    return "".join(digit for digit in text if digit in "0123456789")[:_SEED_DIGITS]
