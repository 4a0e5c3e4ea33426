"""Watching a game, forward and back."""

from typing import NamedTuple

from doolhof.engine import Phase
from doolhof.play.replay import Replay
from doolhof.storage.keys import Command
from doolhof.storage.settings import PACES
from doolhof.text.language import _
from doolhof.tui.board.animator import Animator
from doolhof.tui.drawing.board import Scene, draw_board
from doolhof.tui.drawing.layout import lay_out
from doolhof.tui.drawing.motion import draw_motion
from doolhof.tui.drawing.panel import CardBox, Panel, draw_panel
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.commands import Offer
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.screen import Screen
from doolhof.tui.kit.shell import Shell

_PAUSE = 0.5  # seconds between actions when it plays by itself


class StepTarget(NamedTuple):
    step: int


class ReplayScreen(Screen):
    def __init__(self, shell: Shell, replay: Replay, *, playing: bool = False) -> None:
        super().__init__(shell)
        self.replay = replay
        self.animator = Animator(shell)
        self._playing = int(playing)  # 1 or -1 while it plays by itself
        self._next_at = shell.clock() + _PAUSE

    def draw(self, canvas: Canvas) -> None:
        layout, scene = lay_out(canvas.area.width, canvas.area.height), self.scene()
        if self.animator.motion:
            draw_motion(canvas, layout, self.animator.motion, self.animator.elapsed)
        else:
            draw_board(canvas, layout, scene)
        prompt = draw_panel(canvas, layout, self.panel(), scene)
        self.draw_progress(canvas, prompt._replace(y=prompt.y + 1, height=1))
        draw_footer(
            canvas,
            [
                Offer(Command.LEFT, _("previous")),
                Offer(Command.RIGHT, _("next")),
                Offer(Command.UP, _("first")),
                Offer(Command.DOWN, _("last")),
                Offer(Command.PEEK, _("pause") if self._playing else _("play"), 1),
                self.way_out(),
            ],
        )

    def scene(self) -> Scene:
        view = self.replay.view
        if view.mover is None:
            return Scene(view.maze, self.replay.players, view.winner)
        goals = view.seats[view.mover].goals(view.maze)
        return Scene(view.maze, self.replay.players, view.mover, lit=view.reachable, goals=goals)

    def panel(self) -> Panel:
        view = self.animator.walk.before if self.animator.walk else self.replay.view
        turn = len(view.history) + (view.phase is Phase.SHIFT)
        prompt = _("Replay: turn {turn} of {turns}", turn=min(turn, self.replay.turns), turns=self.replay.turns)
        play = Offer(Command.PEEK, _("pause") if self._playing else _("play"))
        back = Offer(Command.TAKE_BACK, _("rewind"))
        panel = Panel(view, view.winner, _("{name} wins"), prompt, main_button=play, button=back)
        if view.mover is None:
            return panel
        seat = view.seats[view.mover]
        card = CardBox(seat.player, seat.cards, seat.going_home, _("secret"))
        return panel._replace(mover=view.mover, banner=_("{name}'s turn"), card=card, urged=not self._playing)

    def draw_progress(self, canvas: Canvas, bar: Rect) -> None:
        end = max(1, self.replay.end)
        done = round((bar.width - 1) * self.replay.step / end)
        canvas.write(
            canvas.write(bar.x, bar.y, "━" * done + "•", "accent"), bar.y, "─" * (bar.width - 1 - done), "faint"
        )
        for x in range(bar.width):
            canvas.clickable(Rect(bar.x + x, bar.y, 1), StepTarget(round(end * x / (bar.width - 1))))

    def tick(self) -> None:
        moving = self.animator.motion
        self.animator.tick()
        if moving:
            self._next_at = self.shell.clock() + _PAUSE * (PACES[self.shell.settings.animation] or 1.5)
        elif self._playing and self.shell.clock() >= self._next_at:
            self._step(self._playing)

    def wake_at(self) -> float | None:
        return self.shell.clock() if self.animator.motion else self._next_at if self._playing else None

    def press(self, key: str) -> None:
        aliases = {"home": Command.UP, "end": Command.DOWN, "wheel-up": Command.LEFT, "wheel-down": Command.RIGHT}
        if command := self.shell.command(key) or aliases.get(key):
            self.obey(command)

    def click(self, target: object) -> None:
        if isinstance(target, StepTarget):
            self._jump(target.step)
        else:
            super().click(target)

    def obey(self, command: Command) -> None:
        was_playing, self._playing = self._playing, 0
        self.animator.skip()
        match command:
            case Command.LEFT | Command.RIGHT:
                self._step(1 if command is Command.RIGHT else -1)
            case Command.UP | Command.DOWN:
                self._jump(0 if command is Command.UP else self.replay.end)
            case Command.PEEK | Command.CONFIRM if not was_playing:
                if self.replay.step == self.replay.end:
                    self.replay.go_to(0)
                self._playing, self._next_at = 1, 0.0
            case Command.TAKE_BACK if was_playing >= 0:
                self._playing, self._next_at = -1, 0.0
            case _:
                super().obey(command)

    def _jump(self, step: int) -> None:
        self._playing = 0
        self.animator.skip()
        self.replay.go_to(step)

    def _step(self, direction: int) -> None:
        replay, left = self.replay, self.replay.view
        if not 0 <= replay.step + direction <= replay.end:
            self._playing = 0
            return
        replay.go_to(replay.step + direction)
        self.animator.start(left, replay.view)
        self._next_at = self.shell.clock() + _PAUSE * 1.5
