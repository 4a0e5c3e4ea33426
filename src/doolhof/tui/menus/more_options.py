"""More options: the choices for a new game that its first screen lacks."""

from collections.abc import Callable
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Input

from doolhof.engine import Colour, Level
from doolhof.engine.kinds import even_share
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.setup.choices import COMPUTER, Setup
from doolhof.setup.kinds import Plan
from doolhof.table.new_game import NewGame
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.pieces import symbols
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.forms import Choice, Field
from doolhof.tui.widgets.menu import MenuScreen

_LEVELS = (Level.MATCH, Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT)
_SEED_DIGITS = 18


def number_choice(
    numbers: range, label: Callable[[int], str], shown: int, set_by_hand: float | None, **others: str
) -> Choice:
    """A number that the game chooses until someone sets it. After that, the list can also give it back to the game."""
    options: list[tuple[str, int | None]] = [(label(number), number) for number in numbers]
    return Choice(options + [(_("automatic"), None)] * (set_by_hand is not None), shown, **others)


class MoreOptionsScreen(MenuScreen):
    first_focus = "#start"

    def __init__(self, new_game: NewGame) -> None:
        """Someone must have a seat."""
        super().__init__()
        self._new_game = new_game

    @property
    def setup(self) -> Setup:
        return self._new_game.setup

    def heading(self) -> str:
        return _("More options")

    def compose_page(self) -> ComposeResult:
        setup, plan = self.setup, self._new_game.plan
        assert plan is not None
        names = [(self.app.look.name(player, plan.players, 30), seat) for seat, player in enumerate(plan.players)]
        yield _row(_("Who begins"), Choice(names, setup.first, id="first"))
        yield self._cards(plan)
        seed = "" if setup.seed is None else str(setup.seed)
        yield _row(_("Deal number"), Field(seed, _("a new deal"), _as_seed, id="seed"))
        yield from self._computers(plan)
        with Box(classes="seat", id="seat-labels"):
            for label in ("", _("Pawn"), *([_("Cards are"), _("Walk home")] if plan.kind.hides_cards else [])):
                yield Text(label, classes="dim")
        yield from (self._seat_row(plan, seat) for seat in range(len(plan.players)))
        with Box(classes="buttons"):
            yield TextButton(_("Start the game"), id="start")

    def _cards(self, plan: Plan) -> Box:
        setup, count = self.setup, len(plan.players)
        if not plan.stacks:
            numbers = range(count, len(setup.size.board.treasures) + 1)
            return _row(_("Cards"), number_choice(numbers, str, plan.cards, setup.stack, id="cards", name="stack"))
        numbers = range(1, even_share(count, setup.size.board) + 1)
        label = _("Largest stack") if plan.kind.even else _("Cards each")
        return _row(label, number_choice(numbers, str, plan.cards, setup.cards, id="cards"))

    def _computers(self, plan: Plan) -> ComposeResult:
        """The level of each. Someone who is alone can also choose to have no opponent."""
        levels: list[tuple[str, Level | None]] = [(words.level(level), level) for level in _LEVELS]
        if self.setup.has_opponent and not plan.players[0].bot:
            level = self.setup.opponent.bot if self.setup.opponent else None
            opponent = Choice([*levels, (_("none: practise alone"), None)], level, id="opponent")
            yield _row(_("Computer"), opponent)
        for number, seat in enumerate(self.setup.seats):
            if seat.bot:
                choice = Choice(levels, seat.bot, id=f"bot-{number}", classes="for-seat")
                yield _row(
                    words.labelled(_("Computer"), self.app.look.name(plan.players[number], plan.players)), choice
                )
        matches = [number for number, player in enumerate(plan.players) if player.strength is not None]
        if matches and plan.stacks:
            shown = words.match_level_of(plan.players[matches[0]].strength or 0)
            numbers, by_hand = range(1, words.MATCH_LEVELS + 1), self.setup.playing[matches[0]].strength
            level_choice = number_choice(numbers, words.match_level, shown, by_hand, id="match-level")
            yield _row(_("How well it plays"), level_choice)

    def _seat_row(self, plan: Plan, seat: int) -> Box:
        look, player = self.app.look, plan.players[seat]
        pawns = [(f"{symbols.pawn(look, colour)} {words.colour(colour)}", colour) for colour in Colour]
        choices: list[Choice] = [Choice(pawns, player.colour, id=f"colour-{seat}", classes="for-seat")]
        rules = {
            "open_cards": [(_("secret"), False), (_("open"), True)],
            "return_home": [(_("yes"), True), (_("no"), False)],
        }
        for rule, options in rules.items() if plan.kind.hides_cards else ():
            choices.append(Choice(options, getattr(player, rule), id=f"{rule}-{seat}", classes="for-seat"))
        return Box(Text(look.name(player, plan.players, 26)), *choices, classes="seat")

    def _change(self, setup: Setup) -> None:
        self._new_game.change(setup)
        self.call_later(self.rebuild)

    @on(Button.Pressed, "#start")
    def _start(self) -> None:
        self.app.table.games.start(self.setup)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._new_game.change(replace(self.setup, seed=int(event.value) if event.value else None))

    def on_input_submitted(self) -> None:
        self.action_move(0, 1)

    @on(Choice.Chosen, "#first")
    def _set_first(self, event: Choice.Chosen) -> None:
        self._change(self.setup.with_first(event.value))

    @on(Choice.Chosen, "#cards")
    def _set_cards(self, event: Choice.Chosen) -> None:
        if event.choice.name == "stack":
            self._change(replace(self.setup, stack=event.value))
        else:
            self._change(replace(self.setup, cards=event.value).with_every_seat(cards=None))

    @on(Choice.Chosen, "#opponent")
    def _set_opponent(self, event: Choice.Chosen) -> None:
        opponent = replace(self.setup.opponent or COMPUTER, bot=event.value) if event.value else None
        self._change(replace(self.setup, opponent=opponent))

    @on(Choice.Chosen, "#match-level")
    def _set_level(self, event: Choice.Chosen) -> None:
        self._change(self.setup.with_every_seat(strength=None if event.value is None else strength_of(event.value)))

    @on(Choice.Chosen, ".for-seat")
    def _set_for_seat(self, event: Choice.Chosen) -> None:
        """Its id is the name of what it chooses, and the seat."""
        what, _dash, seat = str(event.choice.id).partition("-")
        if what == "colour":
            self._new_game.set_pawn(int(seat), event.value)
            self.call_later(self.rebuild)
        else:
            self._change(self.setup.with_seat(int(seat), **{what: event.value}))


def _row(label: str, control: Choice | Field) -> Box:
    return Box(Text(label), control, classes="setting")


def _as_seed(text: str) -> str:
    return "".join(digit for digit in text if digit in "0123456789")[:_SEED_DIGITS]
