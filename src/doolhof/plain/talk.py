"""A table, played by typing lines."""

from collections.abc import Iterator

from doolhof.engine import IllegalAction, Phase, Reason, Square, Turn
from doolhof.plain import answers, telling
from doolhof.plain.lines import Request, action_in, asks_for_own_card, request_in, say
from doolhof.play.table import TIP_STEPS, Table
from doolhof.text import words
from doolhof.text.language import _


class Talk:
    """Games, lessons and puzzles differ in when they are over, and in a few requests of their own."""

    def __init__(self, table: Table, lines: Iterator[str]) -> None:
        self.table = table
        self.lines = lines
        self._tip_steps = 0
        self._fault = ""
        self._left = False
        self._just_found = False  # so that the finder may be the one who asks for "my card"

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
        action = action_in(line, view.maze.spare, shifted=view.phase is Phase.MOVE)
        if isinstance(action, Turn):
            self.play(action)
        elif action:
            self._move(action)
        elif not line:
            say(*telling.prompt(view))
        elif not ((request := request_in(line)) and self.grant(request, line)):
            puzzled = _("{word} is not understood.", word=words.quoted(line))
            say(f"{puzzled} {telling.prompt(view)[-1]} {_('Type {word} for more.', word=Request.HELP.word)}")

    def grant(self, request: Request, line: str) -> bool:
        """Do what was asked. False if that means nothing here."""
        table = self.table
        match request:
            case Request.STAY:
                self._move(table.view.maze.pawn(table.view.mover or 0))
            case Request.CARD:
                self._tell_card(line)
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
            say(_("For the next card, type: {example}", example=self._asking_for_card(finder)))
            self._just_found = True

    def changed(self, *sentences: str) -> None:
        say(*sentences)
        self._tip_steps, self._just_found = 0, False
        if (save := self.table.save) is None:
            return
        if save.fault != self._fault:
            say(words.saving_fails(save.fault) if save.fault else _("Saving works again."))
        if save.parted:
            say(words.save_parted())
        self._fault = save.fault

    def _asking_for_card(self, seat: int) -> str:
        player = self.table.players[seat]
        unique = answers.seats_named(words.name(player), self.table.view) == {seat}
        return f"{Request.CARD.word} {words.name(player) if unique else words.colour(player.colour)}"

    def _tell_card(self, line: str) -> None:
        table, mover = self.table, self.table.view.mover or 0
        seats = answers.seats_named(line, table.view)
        if not seats and (not table.keeps_secrets(mover) or (asks_for_own_card(line) and not self._just_found)):
            seats = {mover}
        self._just_found = False
        if len(seats) != 1:
            say(_("Whose card? Type one of these: {list}.", list=", ".join(map(self._asking_for_card, table.humans))))
            return
        [seat] = seats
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
        say(f"{words.tip(self.table.tip(), self._tip_steps, self.table.view)} {more}".rstrip())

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
