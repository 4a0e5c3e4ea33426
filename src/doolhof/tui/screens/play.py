"""The game itself: keys and clicks become choices, and choices become actions at the table."""

from collections.abc import Callable
from functools import partial

from doolhof.engine import ARROWS, IllegalAction, Phase, Reason, Square, View
from doolhof.play.table import Table
from doolhof.storage.keys import Command
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.board import glimpse, interaction
from doolhof.tui.board.animator import Animator
from doolhof.tui.board.computer import Computer
from doolhof.tui.board.glimpse import Glimpse, Refusal
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.board.interaction import Selection
from doolhof.tui.drawing.arrows import ArrowTarget
from doolhof.tui.drawing.board import draw_board
from doolhof.tui.drawing.layout import lay_out
from doolhof.tui.drawing.motion import draw_motion
from doolhof.tui.drawing.panel import Panel, draw_panel
from doolhof.tui.drawing.players import SeatTarget
from doolhof.tui.kit.canvas import Canvas
from doolhof.tui.kit.commands import DIRECTIONS, Offer
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.screen import Screen, earliest
from doolhof.tui.kit.shell import Shell

PASS_ON_AFTER = 0.7  # seconds after a find before Enter counts, so that a doubled one cannot skip the finder


class PlayScreen(Screen):
    """A board to play on. Games, puzzles and lessons each add how they end."""

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self.table = table
        self.animator = Animator(shell)
        self.selection = Selection()
        self.refusal = ""
        self.glimpse: Glimpse | None = None
        self.computer = Computer(shell, table)
        self._tip_steps = 0
        self._pass_on_at: float | None = None
        self._previewers = {seat for seat, player in enumerate(table.players) if player.open_cards and not player.bot}

    @property
    def view(self) -> View:
        return self.table.view

    def draw(self, canvas: Canvas) -> None:
        layout = lay_out(canvas.area.width, canvas.area.height)
        guidance = self.guidance(canvas)
        scene = guidance.scene()
        if self.animator.motion:
            draw_motion(canvas, layout, self.animator.motion, self.animator.elapsed)
        else:
            draw_board(canvas, layout, scene)
        draw_panel(canvas, layout, self.panel(guidance), scene)
        draw_footer(canvas, self.offers(guidance))

    def guidance(self, canvas: Canvas) -> Guidance:
        tip = self.glimpse.tip if self.glimpse else None
        return Guidance(
            canvas,
            self.table,
            tip.selection(self.view.phase) if tip else self.computer.pointing or self.selection,
            self.animator,
            self.refusal,
            self.glimpse,
            previewing=self.view.mover in self._previewers,
            may_pass_on=self._pass_on_at is None,
        )

    def panel(self, guidance: Guidance) -> Panel:
        return guidance.panel()

    def offers(self, guidance: Guidance) -> list[Offer]:
        return [*guidance.offers(), Offer(Command.HELP), Offer(Command.QUIT)]

    def tick(self) -> None:
        self._catch_up()
        # The computer waits for a peek to end: its hand-over would put another's card under a held key.
        if not self.animator.motion and not self.glimpse and (action := self.computer.next_action()):
            self.act(action)
            self.tick()

    def _catch_up(self) -> None:
        now = self.shell.clock()
        self.animator.tick()
        if self.glimpse and self.glimpse.until is not None and now >= self.glimpse.until:
            self.glimpse = None
        if self._pass_on_at is not None and now >= self._pass_on_at:
            self._pass_on_at = None

    def wake_at(self) -> float | None:
        if self.animator.motion:
            return self.shell.clock()
        return earliest(self.glimpse.until if self.glimpse else self.computer.wake_at(), self._pass_on_at)

    def press(self, key: str) -> None:
        if not key.startswith("wheel"):
            self._take(self.shell.command(key) or key)

    def click(self, target: object) -> None:
        self._take(target)

    def _take(self, wish: object) -> None:
        """One key or click. It ends any animation, refusal and peek before it does its own job."""
        self.animator.skip()
        self._catch_up()
        self.refusal = ""
        column, self.selection = self.selection.column, self.selection._replace(column="")
        held, self.glimpse = self.glimpse, None
        if held and held.tip:  # a secret tip is about to hide, but what stands chosen on the screen can be played
            shown = held.tip.selection(self.view.phase)
            clicked = wish.arrow if isinstance(wish, ArrowTarget) else wish
            if wish is Command.CONFIRM or (isinstance(clicked, Square) and clicked == shown.square):
                self.selection = shown
        try:
            match wish:
                case Command.PEEK | Command.WHERE:
                    self.glimpse = glimpse.peek(self.shell, self.table, held, where=wish is Command.WHERE)
                case Command.TIP if self.may_act():
                    self._give_tip(held)
                case Command():
                    self.obey(wish)
                case SeatTarget(seat):
                    self.table.choose_owner(seat)
                case ArrowTarget(arrow) if self.may_act():
                    self._click_arrow(arrow)
                case Square() if self.may_act():
                    self._click_square(wish)
                case str() if interaction.is_column(wish) and self.may_act():
                    self.selection = self.selection._replace(column=wish.lower())
                case str() if interaction.is_row(wish) and column and self.may_act():
                    self._choose(Square.parse(column + wish))
        except IllegalAction as error:
            self.refusal = words.refusal(error)
        except Refusal as refusal:
            self.refusal = str(refusal)

    def obey(self, command: Command) -> None:
        match command:
            case Command.WHOSE_CARD:
                self.table.next_owner()
            case Command.CANCEL:
                self.selection = self.selection.choosing(None)
            case Command.CONFIRM if self.table.finder is not None:
                if self._pass_on_at is None:
                    self.table.pass_on()
            case Command.CONFIRM if self.table.bot_to_play:
                self.computer.hurry()
            case Command.CONFIRM if self.may_act():
                self._commit()
            case Command.TURN | Command.TURN_BACK if self.may_act() and self._in_phase(Phase.SHIFT):
                tile = self.selection.tile or self.view.maze.spare
                self.selection = self.selection._replace(tile=tile.turned(1 if command is Command.TURN else -1))
                self.table.back_to_mover()
            case Command.PREVIEW if self.view.mover is not None and self.may_act() and self._in_phase(Phase.SHIFT):
                self._previewers ^= {self.view.mover}
            case Command.STAY if self.may_act():
                self.act(partial(self.table.move, self._pawn))
            case _ if command in DIRECTIONS and self.may_act():
                self._steer(DIRECTIONS[command])
            case Command.TAKE_BACK if not self.table.can_take_back:
                self.refusal = _("There is nothing to take back.")
            case Command.TAKE_BACK:
                self.take_back()
            case Command.REDO if not self.table.can_redo:
                self.refusal = _("There is nothing to redo.")
            case Command.REDO:
                self.computer.forget()
                self.act(self.table.redo)
            case Command.HELP | Command.QUIT:
                super().obey(command)

    @property
    def _pawn(self) -> Square:
        return self.view.maze.pawn(self.view.mover or 0)

    def may_act(self) -> bool:
        """Whether the person at the keyboard may play now. If not, it raises the reason."""
        if self.view.phase is Phase.OVER:
            raise IllegalAction(Reason.GAME_OVER)
        if self.table.finder is not None:
            raise Refusal(_("Pass the keyboard on first."))
        if self.table.bot_to_play:
            raise Refusal(_("It is the computer's turn."))
        return True

    def _in_phase(self, phase: Phase) -> bool:
        if self.view.phase is not phase:
            raise IllegalAction(Reason.ALREADY_SHIFTED if phase is Phase.SHIFT else Reason.SHIFT_FIRST)
        return True

    def _steer(self, direction: interaction.Direction) -> None:
        chosen = self.selection.square
        if self.view.phase is Phase.SHIFT:
            self._choose(interaction.round_the_rim(chosen, direction))
        else:
            self._choose(interaction.across_the_board(chosen or self._pawn, direction))

    def _choose(self, square: Square) -> None:
        if self.view.phase is Phase.SHIFT and square not in ARROWS:
            raise IllegalAction(Reason.NO_ARROW, square)
        self.selection = self.selection.choosing(square)
        self.table.back_to_mover()

    def _click_arrow(self, arrow: Square) -> None:
        if self._in_phase(Phase.SHIFT):
            self._click_square(arrow)

    def _click_square(self, square: Square) -> None:
        if square not in ARROWS:
            self._in_phase(Phase.MOVE)
        if square == self.selection.square:
            self._commit()
        else:
            self._choose(square)

    def _commit(self) -> None:
        square, shifting = self.selection.square, self.view.phase is Phase.SHIFT
        if square is None:
            self.refusal = _("Choose an arrow first.") if shifting else _("Choose a square first, or stay.")
        elif shifting:
            self.act(partial(self.table.shift, square, self.selection.tile or self.view.maze.spare))
        else:
            self.act(partial(self.table.move, square))

    def take_back(self) -> None:
        self.computer.forget()
        self.act(self.table.take_back)

    def act(self, action: Callable[[], None]) -> None:
        """Change the game, and show the change."""
        before = self.view
        action()
        self.selection, self.glimpse, self.refusal, self._tip_steps = Selection(), None, "", 0
        self.animator.start(before, self.view)
        self._pass_on_at = None if self.table.finder is None else self.shell.clock() + PASS_ON_AFTER

    def _give_tip(self, held: Glimpse | None) -> None:
        self.glimpse = glimpse.tip(self.shell, self.table, held, self._tip_steps)
        if tip := self.glimpse.tip:
            self._tip_steps = tip.steps
            if self.glimpse.until is None:  # no secret, so it can stay chosen, ready to be played
                self.selection = tip.selection(self.view.phase)
