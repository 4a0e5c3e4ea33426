"""More options: the full form for a new game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult

from doolhof.engine import Board, Colour, Level
from doolhof.engine.deal import even_share
from doolhof.engine.together import MOST_CANDLES
from doolhof.people import adaptive_difficulty
from doolhof.people.candles import suitable_candles
from doolhof.people.even_stacks import evened
from doolhof.people.household import Household
from doolhof.session.players import is_little
from doolhof.session.seating import Seating
from doolhof.text import words
from doolhof.text.language import _
from doolhof.text.together import candle_count
from doolhof.tui.painting import symbols
from doolhof.tui.screens.game import start_game
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.buttons import ActionButton, Toggle
from doolhof.tui.widgets.forms import Choice, Field

_PLAYED_BY = (None, Level.MATCH, Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT)
_SEED_DIGITS = 18


class _Setting(NamedTuple):
    """One choice on the form, as it is for the present seating."""

    options: Sequence[tuple[str, Any]]
    chosen: object
    change: Callable[[Any], Seating]


def _yes_or_no() -> list[tuple[str, Any]]:
    return [(_("yes"), True), (_("no"), False)]


def _numbers(last: int) -> list[tuple[str, Any]]:
    return [(str(number), number) for number in range(1, last + 1)]


def candle_options() -> list[tuple[str, int]]:
    return [(candle_count(count), count) for count in range(1, MOST_CANDLES + 1)]


class SetupScreen(MenuScreen):
    """`keep` is given the choices when the players go back instead of starting."""

    first_focus = "#start"

    def __init__(self, seating: Seating, keep: Callable[[Seating], None] = lambda seating: None) -> None:
        super().__init__()
        self.seating, self._keep, self._household = seating, keep, Household.load()

    def heading(self) -> str:
        return _("More options")

    def compose_page(self) -> ComposeResult:
        seating = self.seating
        self._set_classes()
        with Box(id="table"):
            cards = _("Cards") if seating.together else _("Cards each")
            for label in (_("Players"), cards, _("Who begins"), _("Board"), _("Deal number")):
                yield Text(label, classes="dim")
            yield from map(self._choice, ("players", "cards", "first", "board"))
            seed = "" if seating.seed is None else str(seating.seed)
            yield Field(seed, _("a new deal"), _as_seed, self._type_seed, id="seed")
        with Box(classes="seat"):
            rules = [_("Little one")] if seating.together else [_("Cards"), _("Cards are"), _("Walk home")]
            for label in (_("Pawn"), _("Name"), _("Played by"), *rules):
                yield Text(label, classes="dim")
        yield Box(*map(self._seat_row, range(len(seating.players))), id="seats")
        with Box(id="switches"):
            if seating.together:
                yield self._choice("candles")
                yield Text(_("Each turn without a find puts one out."), classes="dim")
            else:
                yield Toggle(_("Even it out"), bool(seating.even), self._set_even, id="even")
                yield Text(_("Whoever often wins must find more treasures."), classes="dim")
            yield Toggle(
                _("Fair game"), seating.fair, lambda on: self._change(self.seating._replace(fair=on)), id="fair"
            )
            yield Text(_("No tips and no take-backs, except for little ones."), classes="dim")
            yield Toggle(_("Phones"), self.app.phones.wanted, lambda _on: self.app.phones.toggle(), id="phones")
            yield Text(_("Each player's card is on their own phone."), classes="dim")
            yield self._choice("match-level")
            yield Text(_("How well the computer plays, from 1 to 20."), id="about-level", classes="dim")
        with Box(classes="buttons"):
            yield ActionButton(_("Start the game"), lambda: start_game(self.app, self.seating), id="start")

    def close(self) -> None:
        self._keep(self.seating)
        super().close()

    def action_back(self) -> None:
        if self.is_first:
            self.set_focus(self.query_one("#start"))
        super().action_back()

    def _choice(self, name: str) -> Choice[Any]:
        options, chosen, _change = dict(self._settings())[name]
        return Choice(options, chosen, lambda value: self._change(dict(self._settings())[name].change(value)), id=name)

    def _seat_row(self, seat: int) -> Box:
        player, type_name = self.seating.players[seat], partial(self._type_name, seat)
        name = Field(player.name, words.name(replace(player, name="")), words.as_name, type_name, id=f"name-{seat}")
        rules = ("little",) if self.seating.together else ("cards", "open", "home")
        pawn, *others = (self._choice(f"{kind}-{seat}") for kind in ("colour", "bot", *rules))
        return Box(pawn, name, *others, classes="seat")

    def _settings(self) -> Iterator[tuple[str, _Setting]]:
        """Each choice on the form, by its id."""
        seating, look = self.seating, self.app.look
        count, names = len(seating.players), self.app.settings.names
        yield "players", _Setting(_numbers(len(Colour)), count, lambda number: seating.resized(number, names))
        yield from self._settings_for_together() if seating.together else self._settings_for_a_race()
        players = [(words.name(player), seat) for seat, player in enumerate(seating.players)]
        yield "first", _Setting(players, seating.first, lambda seat: seating._replace(first=seat))
        yield (
            "board",
            _Setting([(f"{board.size}x{board.size}", board) for board in Board], seating.board, seating.with_board),
        )
        levels = [(words.match_level(level), level) for level in range(1, words.MATCH_LEVELS + 1)]
        yield "match-level", _Setting(levels, self._match_level, partial(adaptive_difficulty.with_level, seating))
        pawns = [(symbols.pawn(look, colour), colour) for colour in Colour]
        robot = "" if look.ascii else f"{symbols.icon(look, 'robot')} "
        played_by = [(f"{robot}{words.level(level)}" if level else _("a person"), level) for level in _PLAYED_BY]
        for seat, player in enumerate(seating.players):
            yield f"colour-{seat}", _Setting(pawns, player.colour, partial(seating.with_colour, seat))
            yield f"bot-{seat}", _Setting(played_by, player.bot, partial(self._with_rule, seat, "bot"))

    def _settings_for_together(self) -> Iterator[tuple[str, _Setting]]:
        seating = self.seating
        stacks = _numbers(len(seating.board.treasures))[len(seating.players) - 1 :]
        yield "cards", _Setting(stacks, seating.stack, lambda count: seating._replace(stack=count))
        candles = seating.candles or suitable_candles(seating, self._household)
        yield "candles", _Setting(candle_options(), candles, lambda count: seating._replace(candles=count))
        for seat, player in enumerate(seating.players):
            yield f"little-{seat}", _Setting(_yes_or_no(), is_little(player), partial(seating.with_little_one, seat))

    def _settings_for_a_race(self) -> Iterator[tuple[str, _Setting]]:
        seating = self.seating
        each = seating.even or (seating.cards[0] if len(set(seating.cards)) == 1 else None)
        options = [*_numbers(even_share(len(seating.players), seating.board)), *([] if each else [("…", None)])]
        yield "cards", _Setting(options, each, seating.with_cards_each)
        open_cards = [(_("secret"), False), (_("open"), True)]
        for seat, player in enumerate(seating.players):
            rule = partial(self._with_rule, seat)
            yield (
                f"cards-{seat}",
                _Setting(_numbers(seating.most_cards(seat)), seating.cards[seat], partial(seating.with_cards, seat)),
            )
            yield f"open-{seat}", _Setting(open_cards, player.open_cards, partial(rule, "open_cards"))
            yield f"home-{seat}", _Setting(_yes_or_no(), player.return_home, partial(rule, "return_home"))

    def _with_rule(self, seat: int, rule: str, value: object) -> Seating:
        return self.seating.with_player(seat, **{rule: value})

    def _set_classes(self) -> None:
        together = self.seating.together
        with_match = adaptive_difficulty.has_match_bot(self.seating.players) and not together
        self.update_classes({"-together": together, "-with-match": with_match})

    @property
    def _match_level(self) -> int:
        players = self.seating.players
        if self.seating.strength_is_set and adaptive_difficulty.has_match_bot(players):
            return adaptive_difficulty.current_level(players)
        return adaptive_difficulty.suitable_level(players, self.seating.board, self._household)

    def _type_seed(self, digits: str) -> None:
        self._change(self.seating._replace(seed=int(digits) if digits else None))

    def _type_name(self, seat: int, name: str) -> None:
        self._change(self.seating.with_player(seat, name=name))

    def _set_even(self, even: bool) -> None:
        seating = self.seating
        each = seating.even or min(max(seating.cards), even_share(len(seating.players), seating.board))
        self._change(seating.with_cards_each(each)._replace(even=each if even else None))

    def _change(self, seating: Seating) -> None:
        """Stacks that were changed by hand stay, until something changes that evened stacks depend on."""
        before = self.seating
        is_same_table = (seating.players, seating.even) == (before.players, before.even)
        self.seating = seating if is_same_table else evened(seating, self._household)
        self.call_later(self._show_seating)

    async def _show_seating(self) -> None:
        players, seats = self.seating.players, self.query_one("#seats")
        await seats.remove_children(list(seats.children[len(players) :]))
        await seats.mount_all([self._seat_row(seat) for seat in range(len(seats.children), len(players))])
        for name, setting in self._settings():
            self.query_one(f"#{name}", Choice).show(setting.options, setting.chosen)
        for seat, player in enumerate(players):
            self.query_one(f"#name-{seat}", Field).placeholder = self.app.look.spell(
                words.name(replace(player, name=""))
            )
        self._set_classes()


def _as_seed(text: str) -> str:
    return "".join(digit for digit in text if digit in "0123456789")[:_SEED_DIGITS]
