"""A table, played by typing lines."""

from collections.abc import Iterator

from doolhof.engine import IllegalAction, Phase, Reason, Turn, View
from doolhof.plain import answers, naming, telling
from doolhof.plain.lines import Request, action_in, agrees, is_meant, request_in, say
from doolhof.session.actions import Move, Redo, Refusal, Shift, TakeBack, Update, WholeTurn, refusal_text
from doolhof.session.hot_seat import HotSeat, doubt, lone_person
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.exercise import Exercise


class Talk:
    flags = "--plain"  # with which to resume

    def __init__(self, table: Session, lines: Iterator[str]) -> None:
        self._table, self._lines = table, lines
        self._told: list[str] = []  # since the last line, to be repeated. Never a card or a tip
        self.view = table.listen(self._tell, lone_person(table.players)).view
        self.seats = HotSeat(table.players, self.view.mover)
        self._left = False

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.OVER

    def run(self) -> bool:
        """Play until it is over, which gives True, or until the player leaves."""
        prompted: View | None = None
        while not self.over and not self._left:
            if self.seats.bot_to_play:
                self._play(self._table.thought(self.view.to_play)())
                continue
            if prompted is not self.view:
                prompted = self.view
                say(*telling.prompt(self.view))
            line = next(self._lines, None)
            if line is None:
                break
            try:
                self._hear(line)
            except (IllegalAction, Refusal) as error:
                self._say(refusal_text(error))
                if isinstance(error, IllegalAction) and error.reason is Reason.WRONG_SHAPE:
                    self.grant(Request.SPARE, line)
        return self.over

    def lingers(self) -> bool:
        """After the end: False to leave. The turn that ended it may be taken back, and nothing else can be done."""
        line = next(self._lines, "")
        request = request_in(line)
        if request is Request.UNDO:
            self._hear(line)
        return bool(line) and not (request is Request.QUIT and is_meant(request, line))

    def _say(self, *sentences: str) -> None:
        self._told += sentences
        say(*sentences)

    def _hear(self, line: str) -> None:
        view, request = self.view, request_in(line)
        if request is Request.REPEAT:
            say(*self._told, *telling.prompt(view))
            return
        self._told = []
        action = action_in(line, view.maze.spare, shifted=view.phase is Phase.MOVE)
        if isinstance(action, Turn):
            self._play(action)
        elif action:
            self._table.act(Move(view.to_play, action))
        elif not line:
            say(*telling.prompt(view))
        elif request and request is not Request.YES and not is_meant(request, line):
            self._say(_("Nothing has changed. If you do want that, type just: {word}", word=request.word))
        elif not (request and self.grant(request, line)):
            puzzled = _("{word} is not understood.", word=words.quoted(line))
            say(f"{puzzled} {telling.prompt(view)[-1]} {_('Type {word} for more.', word=Request.HELP.word)}")

    def grant(self, request: Request, line: str) -> bool:
        """Do what was asked. False if that means nothing here."""
        table, view = self._table, self.view
        mover = self.seats.speaker if self.over else view.to_play
        match request:
            case Request.STAY:
                table.act(Move(mover, view.maze.pawn(mover)))
            case Request.CARD:
                self._tell_card(line)
            case Request.TIP:
                self.seats.check_card_is_here(mover)
                say(" ".join(table.tip(mover).sentences(view, Request.TIP.word)))
            case Request.UNDO:
                asking = doubt(self.seats, view, table.taken_back())
                if asking is None or agrees(f"{asking.text} {_('Does everyone agree?')}", self._lines):
                    table.act(TakeBack(mover))
                else:
                    say(_("Nothing is taken back."))
            case Request.REDO:
                table.act(Redo(mover))
            case Request.QUIT:
                self._left = True
            case _:
                told = answers.answer(request, line, view)
                self._say(*told or ())
                return told is not None
        return True

    def _play(self, turn: Turn) -> None:
        self._table.check(turn)  # a turn that goes wrong at its square must not leave its shift behind
        seat = self.view.to_play
        if self.view.phase is Phase.SHIFT:
            self._table.act(Shift(seat, turn.arrow, turn.tile))
        if turn.square and not self.over:
            self._table.act(Move(seat, turn.square))

    def close(self) -> None:
        """Let go of whatever the talk has opened."""

    def begin_afresh(self) -> None:
        """Say what the task is, where there is one."""

    def _tell(self, news: Update) -> None:
        self.view, self.seats = news.view, self.seats.following(news)
        match news.action:
            case None:
                self.begin_afresh()
            case TakeBack():
                self._say(_("Taken back."))
            case Redo():
                self._say(_("Redone."))
            case _:
                self._say(*telling.last_action(news.view, whole=isinstance(news.action, WholeTurn)))
        say(*news.notices)
        if (finder := self.seats.finder) is not None:
            # Nobody keeps the keyboard here. So the next "my card" may be the finder's, whatever the computer plays.
            self.seats = self.seats.passed_on()._replace(unsure=True)
            if news.view.seats[finder].left:
                say(_("For the next card, type: {example}", example=naming.asking_for_card(finder, self.seats.players)))

    def _tell_card(self, line: str) -> None:
        seats, mover = self.seats, self.view.to_play
        asked = naming.whose_card(line, seats.players)
        if asked is naming.Whose.MINE and seats.unsure:
            asked = naming.Whose.UNCLEAR
            self.seats = seats._replace(unsure=False)
        if asked is naming.Whose.UNCLEAR and seats.keeps_secrets(mover):
            ways = (naming.asking_for_card(seat, seats.players) for seat in seats.people)
            say(_("Whose card? Type one of these: {list}.", list=", ".join(ways)))
            return
        owner = mover if isinstance(asked, naming.Whose) else asked
        seats.check_card_is_here(owner)
        self.seats = seats.picking(owner).peek_ended()
        shown = self._table.view(owner if owner in seats.people else None).seats[owner]
        secret = shown.left and not shown.cards
        say(_("The computer's card is a secret.") if secret else telling.goals(shown, self.view.maze))


class ExerciseTalk(Talk):
    def __init__(self, exercise: Exercise, lines: Iterator[str]) -> None:
        super().__init__(exercise, lines)
        self._exercise = exercise

    @property
    def over(self) -> bool:
        return self._exercise.done

    def grant(self, request: Request, line: str) -> bool:
        if request is not Request.RETRY:
            return super().grant(request, line)
        self._exercise.retry()
        return True
