"""The part of the full form where the table is laid."""

from dataclasses import replace
from functools import cached_property, partial

from doolhof.engine import Board, Colour, Level
from doolhof.engine.deal import even_share
from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Seating
from doolhof.storage.scores import Score
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.kit.form import cycle
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.pieces import draw_pawn
from doolhof.tui.screens.choices import Choices

WIDTH = 76
_WHO = (None, Level.MATCH, Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT)
_SEED_DIGITS = 18


class SeatsForm(Choices):
    seating: Seating

    def draw_seats(self, canvas: Canvas, x: int, y: int, gap: int) -> int:
        """Returns the row after the last of four seats."""
        seating = self.seating
        first = seating.players[seating.first]
        cards = str(seating.cards[0]) if len(set(seating.cards)) == 1 else "…"
        for left, width, label, text, change in (
            (0, 9, _("Players"), str(len(seating.players)), self._change_count),
            (10, 17, _("Cards each"), cards, self._change_all_cards),
            (28, 17, _("Who begins"), canvas.shorten(words.name(first), 13), self._change_first),
            (46, 9, _("Board"), f"{seating.board.size}x{seating.board.size}", self._change_board),
        ):
            canvas.write(x + left, y, label, "dim", room=width)
            self.choice(canvas, Rect(x + left, y + 1, width), label, text, change)
        canvas.write(x + 56, y, _("Deal number"), "dim", room=20)
        seed = "" if seating.seed is None else str(seating.seed)
        self.field(canvas, Rect(x + 56, y + 1, 20), "seed", seed, _("a new deal"), self._type_seed)
        y += 3
        for left, width, label in (
            (0, 6, _("Pawn")),
            (7, 20, _("Name")),
            (28, 15, _("Played by")),
            (44, 7, _("Cards")),
            (52, 11, _("Cards are")),
            (64, 12, _("Walk home")),
        ):
            canvas.write(x + left, y, label, "dim", room=width)
        for seat in range(len(seating.players)):
            self._draw_seat(canvas, x, y + 1 + seat * (1 + gap), seat)
        y += 5 + 3 * gap
        if adaptive_difficulty.has_match(seating.players):
            self.choice(canvas, Rect(x + 28, y, 15), "step", words.match_level(self._step), self._change_step)
        return y + 1

    @cached_property
    def _scores(self) -> tuple[Score, ...]:
        return adaptive_difficulty.readable_scores()

    @property
    def _step(self) -> int:
        players = self.seating.players
        return (
            adaptive_difficulty.level_at_table(players)
            if self.seating.strength_is_set
            else adaptive_difficulty.suitable_level(players, self.seating.board, self._scores)
        )

    def _change_step(self, by: int) -> None:
        self.seating = adaptive_difficulty.with_level(
            self.seating, cycle(range(1, words.MATCH_LEVELS + 1), self._step, by)
        )

    def _draw_seat(self, canvas: Canvas, x: int, y: int, seat: int) -> None:
        player = self.seating.players[seat]
        self.choice(canvas, Rect(x, y, 6), ("colour", seat), "", partial(self._change_colour, seat))
        draw_pawn(canvas, x + 1, y, player.colour)
        robot = "" if canvas.look.ascii else f"{symbols.icon(canvas.look, 'robot')} "
        hint = words.name(replace(player, name=""))
        self.field(canvas, Rect(x + 7, y, 20), ("name", seat), player.name, hint, partial(self._type_name, seat))
        for left, width, name, text, change in (
            (28, 15, "bot", f"{robot}{words.level(player.bot)}" if player.bot else _("a person"), self._change_bot),
            (44, 7, "cards", str(self.seating.cards[seat]), self._change_cards),
            (52, 11, "open_cards", _("open") if player.open_cards else _("secret"), self._change_open),
            (64, 12, "return_home", _("yes") if player.return_home else _("no"), self._change_home),
        ):
            self.choice(canvas, Rect(x + left, y, width), (name, seat), text, partial(change, seat))

    def _change_count(self, step: int) -> None:
        count = cycle(range(1, len(Colour) + 1), len(self.seating.players), step)
        self.seating = self.seating.resized(count, self.shell.settings.names)

    def _change_all_cards(self, step: int) -> None:
        players = len(self.seating.players)
        count = cycle(range(1, even_share(players, self.seating.board) + 1), self.seating.cards[0], step)
        self.seating = self.seating._replace(cards=(count,) * players)

    def _change_board(self, step: int) -> None:
        self.seating = self.seating.on(cycle(list(Board), self.seating.board, step))

    def _change_first(self, step: int) -> None:
        self.seating = self.seating._replace(first=(self.seating.first + step) % len(self.seating.players))

    def _type_seed(self, text: str) -> None:
        digits = "".join(digit for digit in text if digit in "0123456789")[:_SEED_DIGITS]
        self.seating = self.seating._replace(seed=int(digits) if digits else None)

    def _change_colour(self, seat: int, step: int) -> None:
        self.seating = self.seating.with_colour(seat, cycle(list(Colour), self.seating.players[seat].colour, step))

    def _type_name(self, seat: int, text: str) -> None:
        self.seating = self.seating.changing(seat, name=words.as_name(text))

    def _change_bot(self, seat: int, step: int) -> None:
        self.seating = self.seating.changing(seat, bot=cycle(_WHO, self.seating.players[seat].bot, step))

    def _change_cards(self, seat: int, step: int) -> None:
        count = cycle(range(1, self.seating.most_cards(seat) + 1), self.seating.cards[seat], step)
        self.seating = self.seating.with_cards(seat, count)

    def _change_open(self, seat: int, _step: int) -> None:
        self.seating = self.seating.changing(seat, open_cards=not self.seating.players[seat].open_cards)

    def _change_home(self, seat: int, _step: int) -> None:
        self.seating = self.seating.changing(seat, return_home=not self.seating.players[seat].return_home)
