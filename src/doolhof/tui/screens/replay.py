"""Watching a game, forward and back."""

from typing import NamedTuple

from doolhof.analysis.replay import Replay
from doolhof.session.timeline import Direction
from doolhof.storage.settings import PACES
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.controller.animation import Animation
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.screen import Screen
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.cards import CardBox
from doolhof.tui.painting.panel import Panel
from doolhof.tui.painting.scene import Scene
from doolhof.tui.painting.tabletop import draw_tabletop

_PAUSE = 0.5  # seconds between actions when it plays by itself


class StepTarget(NamedTuple):
    step: int


class ReplayScreen(Screen):
    def __init__(self, shell: Shell, replay: Replay, *, playing: bool = False) -> None:
        super().__init__(shell)
        self.replay = replay
        self.animation: Animation | None = None
        self._playing = Direction.FORWARD if playing else None  # while it plays by itself
        self._next_at = shell.clock() + _PAUSE

    @property
    def _pace(self) -> float:
        return PACES[self.shell.settings.animation]

    def draw(self, canvas: Canvas) -> None:
        offers = [
            KeyHint(Command.LEFT, _("previous")),
            KeyHint(Command.RIGHT, _("next")),
            KeyHint(Command.UP, _("first")),
            KeyHint(Command.DOWN, _("last")),
            KeyHint(Command.PEEK, _("pause") if self._playing else _("play"), 1),
            self.way_out(),
        ]
        prompt = draw_tabletop(
            canvas, self.scene(), self.panel(), offers, self.animation and self.animation.moving
        ).prompt
        self.draw_progress(canvas, prompt._replace(y=prompt.y + 2, height=1))

    def scene(self) -> Scene:
        view = self.replay.view
        if view.mover is None:
            return Scene(view.maze, self.replay.players, view.places[0], last=view.history.last)
        goals = view.seats[view.mover].goals(view.maze)
        return Scene(
            view.maze, self.replay.players, view.mover, lit=view.reachable, goals=goals, last=view.history.last
        )

    def panel(self) -> Panel:
        walk = self.animation if self.animation and self.animation.is_walk else None
        view = walk.before if walk and walk.elapsed < walk.motion.arrival else self.replay.view
        turns = len(self.replay.turns)
        prompt = _("Replay: turn {turn} of {turns}", turn=min(view.turn_number, turns), turns=turns)
        play = KeyHint(Command.PEEK, _("pause") if self._playing else _("play"))
        back = KeyHint(Command.TAKE_BACK, _("rewind"))
        if walk and view is not walk.before:
            seat, _turn, _maze, found = walk.motion.played
            return Panel(view, seat, _("Well done, {name}!"), prompt, found=found, main_button=play, buttons=(back,))
        if view.mover is None:
            return Panel(view, view.places[0], _("{name} wins"), prompt, main_button=play, buttons=(back,))
        panel = Panel(view, view.mover, _("{name}'s turn"), prompt, main_button=play, buttons=(back,))
        mover = view.seats[view.mover]
        card = CardBox(mover.player, mover.cards, mover.going_home, _("secret"))
        return panel._replace(card=card, urged=not self._playing)

    def draw_progress(self, canvas: Canvas, bar: Rect) -> None:
        end = max(1, self.replay.end)
        canvas.fill(bar.grown(1, 0), "page")
        done = round((bar.width - 1) * self.replay.index / end)
        canvas.write(
            canvas.write(bar.x, bar.y, "━" * done + "•", "accent"), bar.y, "─" * (bar.width - 1 - done), "faint"
        )
        for x in range(bar.width):
            canvas.clickable(Rect(bar.x + x, bar.y, 1), StepTarget(round(end * x / (bar.width - 1))))

    def tick(self) -> None:
        if self.animation:
            self.animation = self.animation.at(self.shell.clock(), self._pace)
            self._next_at = self.shell.clock() + _PAUSE * (self._pace or 1.5)
        elif self._playing and self.shell.clock() >= self._next_at:
            self._step(self._playing)

    def wake_at(self) -> float | None:
        return self.shell.clock() if self.animation else self._next_at if self._playing else None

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
        was_playing, self._playing = self._playing, None
        self.animation = None
        match command:
            case Command.LEFT | Command.RIGHT:
                self._step(Direction.FORWARD if command is Command.RIGHT else Direction.BACK)
            case Command.UP | Command.DOWN:
                self._jump(0 if command is Command.UP else self.replay.end)
            case Command.PEEK | Command.CONFIRM if not was_playing:
                if self.replay.index == self.replay.end:
                    self.replay.go_to(0)
                self._playing, self._next_at = Direction.FORWARD, 0.0
            case Command.TAKE_BACK if was_playing is not Direction.BACK:
                self._playing, self._next_at = Direction.BACK, 0.0
            case _:
                super().obey(command)

    def _jump(self, step: int) -> None:
        self._playing = None
        self.animation = None
        self.replay.go_to(step)

    def _step(self, direction: Direction) -> None:
        replay, left = self.replay, self.replay.view
        if not 0 <= replay.index + direction <= replay.end:
            self._playing = None
            return
        replay.go_to(replay.index + direction)
        self.animation = Animation.between(left, replay.view, self.shell.clock(), self._pace)
        self._next_at = self.shell.clock() + _PAUSE * 1.5
