"""A table, played by typing lines."""

from collections.abc import Iterator
from contextlib import suppress

from doolhof import words
from doolhof.engine import IllegalAction, NotationError, Phase, Reason, Square, Turn
from doolhof.language import _
from doolhof.plain import answers, telling
from doolhof.plain.lines import Request, request_in, say
from doolhof.table import TIP_STEPS, Table


class Talk:
    """Games, lessons and puzzles differ in when they are over, and in a few requests of their own."""

    def __init__(self, table: Table, lines: Iterator[str]) -> None:
        self.table = table
        self.lines = lines
        self._tip_steps = 0
        self._fault = ""
        self._left = False

    @property
    def over(self) -> bool:
        return self.table.view.phase is Phase.OVER

    def run(self) -> bool:
        """Play until it is over, which gives True, or until the player leaves."""
        prompted = None
        while not self.over and not self._left:
            self.table.pass_on()  # a card is told by name and on request, so nobody needs to keep the keyboard
            if self.table.bot_to_play:
                self.play(self.table.thought()())
                continue
            if prompted is not self.table.view.history:
                prompted = self.table.view.history
                say(*telling.prompt(self.table.view))
            line = next(self.lines, None)
            if line is None:
                break
            try:
                self._hear(line)
            except IllegalAction as error:
                say(words.refusal(error))
                if error.reason is Reason.WRONG_SHAPE:
                    self.grant(Request.SPARE, line)
        return self.over

    def _hear(self, line: str) -> None:
        view = self.table.view
        with suppress(NotationError):
            square = Square.parse(line)
            self._move(square) if view.phase is Phase.MOVE else self.play(Turn(square, view.maze.spare))
            return
        with suppress(NotationError):
            self.play(Turn.parse(line))
            return
        if not line:
            say(*telling.prompt(view))
        elif not ((request := request_in(line)) and self.grant(request, line)):
            say(f"{words.not_a_turn(line)} {_('Type {word} for more.', word=Request.HELP.word)}")

    def grant(self, request: Request, line: str) -> bool:
        """Do what was asked. False if that means nothing here."""
        table = self.table
        match request:
            case Request.STAY:
                self._move(table.view.maze.pawn(table.view.mover or 0))
            case Request.CARD:
                self._tell_card(answers.seat_named(line, table.view))
            case Request.TIP:
                self.give_tip()
            case Request.UNDO:
                self._take_back()
            case Request.REDO if table.can_redo:
                table.redo()
                self.changed(_("Redone."))
            case Request.REDO:
                say(_("There is nothing to redo."))
            case Request.QUIT:
                self._left = True
            case _:
                told = answers.answer(request, line, table.view)
                say(*told or ())
                return told is not None
        return True

    def play(self, turn: Turn) -> None:
        self.table.check(turn)  # a turn that goes wrong at its square must not leave its shift behind
        if self.table.view.phase is Phase.SHIFT:
            self.table.shift(turn.arrow, turn.tile)
            assert self.table.view.history.last
            self.changed(*telling.shift(self.table.view, self.table.view.history.last))
        if turn.square and not self.over:
            self._move(turn.square)

    def _move(self, square: Square) -> None:
        self.table.move(square)
        assert self.table.view.history.last
        self.changed(*telling.move(self.table.view, self.table.view.history.last))
        if (finder := self.table.finder) is not None and self.table.view.seats[finder].left:
            say(
                _(
                    "For the next card, type: {example}",
                    example=f"{Request.CARD.word} {words.name(self.table.players[finder])}",
                )
            )

    def changed(self, *sentences: str) -> None:
        say(*sentences)
        self._tip_steps = 0
        if (save := self.table.save) is None:
            return
        if save.fault != self._fault:
            say(words.saving_fails(save.fault) if save.fault else _("Saving works again."))
        if save.parted:
            say(words.save_parted())
        self._fault = save.fault

    def _tell_card(self, seat: int | None) -> None:
        table = self.table
        seat = table.view.mover or 0 if seat is None else seat
        table.choose_owner(seat)
        shown = table.peek() if seat in table.humans else table.view.seats[seat]
        if shown and (shown.cards or not shown.left):
            say(telling.goals(shown, table.view.maze))
        else:
            say(_("The computer's card is a secret."))

    def give_tip(self) -> None:
        self._tip_steps = min(self._tip_steps + 1, TIP_STEPS)
        phase = self.table.view.phase
        more = _("More: {key}", key=Request.TIP.word) if phase is Phase.SHIFT and self._tip_steps < TIP_STEPS else ""
        say(f"{words.tip(self.table.tip(), self._tip_steps, phase)} {more}".rstrip())

    def _take_back(self) -> None:
        if not self.table.can_take_back:
            say(_("There is nothing to take back."))
            return
        if doubt := self.table.doubt():
            say(f"{doubt} {_('Does everyone agree?')} {_('Type yes or no.')}")
            if request_in(next(self.lines, "")) is not Request.YES:
                say(_("Nothing is taken back."))
                return
        self.table.take_back()
        self.changed(_("Taken back."))
