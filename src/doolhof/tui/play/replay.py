"""Watching a game, forward and back. It can open at one of a review's moments, with the missed find on the board."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Kind, Moment
from doolhof.session.helping import help_to_show
from doolhof.session.players import seat_to_show
from doolhof.session.timeline import Direction
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.board.scene import Scene
from doolhof.tui.canvas.targets import TimelineTarget
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import while_a_candle_goes_out
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.cards import CardBox
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.play.board_screen import BoardScreen

_PAUSE = 0.5  # seconds between a push and a walk, when it plays by itself


class ReplayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("home", "command('up')", show=False, priority=True),
        Binding("end", "command('down')", show=False, priority=True),
    ]

    def __init__(self, replay: Replay, *, playing: bool = False) -> None:
        super().__init__(replay.view.board)
        self.replay = replay
        self.animation: Animation | None = None
        self._playing = Direction.FORWARD if playing else None  # while it plays by itself
        self._next_at = self.app.clock() + _PAUSE

    @property
    def _pace(self) -> float:
        return PACES[self.app.settings.animation]

    def handle(self, press: Press) -> None:
        if not isinstance(press.what, Command | TimelineTarget):
            return
        was_playing, self._playing, self.animation = self._playing, None, None
        match press.what:
            case TimelineTarget(index):
                self.replay.go_to(index)
            case Command.LEFT | Command.RIGHT:
                self._go(Direction.FORWARD if press.what is Command.RIGHT else Direction.BACK)
            case Command.UP | Command.DOWN:
                self.replay.go_to(0 if press.what is Command.UP else self.replay.end)
            case Command.PEEK | Command.CONFIRM if not was_playing:
                if self.replay.index == self.replay.end:
                    self.replay.go_to(0)
                self._playing, self._next_at = Direction.FORWARD, 0.0
            case Command.TAKE_BACK if was_playing is not Direction.BACK and not self.replay.view.fair:
                self._playing, self._next_at = Direction.BACK, 0.0
            case Command.HELP:
                self.action_help()
            case Command.CANCEL:
                self.action_back()
            case Command.QUIT:
                self.close()

    def action_help(self) -> None:
        self.app.open_help(self.replay.view.kind)

    def on_mouse_scroll_up(self) -> None:
        self.action_command(Command.LEFT)

    def on_mouse_scroll_down(self) -> None:
        self.action_command(Command.RIGHT)

    def advance(self) -> None:
        if self.animation:
            self.animation = self.animation.at(self.app.clock(), self._pace)
            self._next_at = self.app.clock() + _PAUSE * (self._pace or 1.5)
        elif self._playing and self.app.clock() >= self._next_at and not self.is_covered:
            self._go(self._playing)

    @property
    def is_animating(self) -> bool:
        return self.animation is not None

    def wake_at(self) -> float | None:
        if self.is_covered:
            return None
        return self.app.clock() if self.animation else self._next_at if self._playing else None

    def _go(self, direction: Direction) -> None:
        """One push or walk further."""
        replay, left = self.replay, self.replay.view
        if not 0 <= replay.index + direction <= replay.end:
            self._playing = None
            return
        replay.go_to(replay.index + direction)
        self.animation = Animation.between(left, replay.view, self.app.clock(), self._pace)
        self._next_at = self.app.clock() + _PAUSE * 1.5

    def draw(self) -> None:
        hints = [
            KeyHint(Command.LEFT, _("previous")),
            KeyHint(Command.RIGHT, _("next")),
            KeyHint(Command.UP, _("first")),
            KeyHint(Command.DOWN, _("last")),
            KeyHint(Command.QUIT if self.is_first else Command.CANCEL),
        ]
        self.game_view.show(
            self.scene(), self.with_note(self.panel_content()), hints, self.animation and self.animation.moving
        )

    def scene(self) -> Scene:
        view = self.replay.view
        goals = () if view.mover is None else view.seats[view.mover].goals(view.maze)
        return Scene.of(view)._replace(lit=view.reachable, goals=goals, last=view.history.last)

    def panel_content(self) -> PanelContent:
        walk = self.animation if self.animation and self.animation.is_walk else None
        view = walk.before if walk and walk.elapsed < walk.motion.arrival else self.replay.view
        turns = len(self.replay.turns)
        prompt = _("Turn {turn} of {turns}", turn=min(view.turn_number, turns), turns=turns)
        if walk and view is not walk.before and walk.motion.puts_out_a_candle:
            content = while_a_candle_goes_out(walk, view)._replace(prompt=prompt)
        elif walk and view is not walk.before:
            played = walk.motion.played
            content = PanelContent(view, played.seat, _("Well done, {name}!"), prompt, found=played.found)
        elif view.outcome:
            content = PanelContent(view, seat_to_show(view), words.ending(view.outcome.ending, len(view.seats)), prompt)
        else:
            mover = view.seats[view.to_play]
            card = CardBox(mover.player, mover.cards, mover.going_home, _("secret"))
            content = PanelContent(view, view.to_play, _("{name}'s turn"), prompt, card=card)
        play = PanelButton(
            Command.PEEK, "play", _("pause") if self._playing else _("play"), highlighted=not self._playing
        )
        play = play._replace(shares_place_with=(play._replace(text=_("pause")), play._replace(text=_("play"))))
        rewind = PanelButton(Command.TAKE_BACK, "back", _("rewind"))
        content = content._replace(help_=help_to_show(view))
        return content._replace(
            buttons=(play,) if view.fair else (play, rewind), progress=(self.replay.index, self.replay.end)
        )


class MomentScreen(ReplayScreen):
    """The replay, stopped before a turn, with the find that was possible there laid out on the board."""

    def __init__(self, replay: Replay, moment: Moment, sentence: str) -> None:
        replay.go_to_turn(moment.turn)
        super().__init__(replay)
        self._moment, self._sentence, self._index_of_moment = moment, sentence, replay.index

    @property
    def _at_moment(self) -> bool:
        return self.replay.index == self._index_of_moment and not self.animation

    def handle(self, press: Press) -> None:
        super().handle(Press(Command.RIGHT) if press.what is Command.CONFIRM and self._at_moment else press)

    def scene(self) -> Scene:
        if not self._at_moment:
            return super().scene()
        arrow, tile, square = self._moment.better
        scene = Scene.of(self.replay.view)._replace(mover=self._moment.better_seat, arrow=arrow, spare=tile)
        scene, treasure = scene.previewed(square)._replace(cursor=None, pointer=square), self._moment.treasure
        if self._moment.kind is Kind.MISSED_HELP and treasure:
            return scene._replace(highlighted_goals=(scene.shown.place_of(treasure),))
        return scene._replace(goals=(square,) if square else ())

    def panel_content(self) -> PanelContent:
        content, moment = super().panel_content(), self._moment
        if not self._at_moment:
            return content
        card = CardBox(
            self.replay.players[moment.finder], (moment.treasure,) if moment.treasure else (), not moment.treasure
        )
        played = PanelButton(Command.CONFIRM, "play", _("what was played"), highlighted=True)
        task = f"{self._sentence} {moment.better_turn_text(drawn=True)}"
        content = content._replace(help_=help_to_show(content.view, self.scene().shown))
        return content._replace(card=card, task=task, main_button=played, buttons=(), progress=None)
