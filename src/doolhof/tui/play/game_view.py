"""A whole board screen's content: the board, the panel beside it, the key hints, and whatever moves across them."""

import asyncio
import gc
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain

from textual import events, work
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from doolhof.engine.board import Board
from doolhof.engine.squares import Square
from doolhof.text.commands import Command
from doolhof.tui.board import overlays
from doolhof.tui.board.frames import frame
from doolhof.tui.board.layout import SMALLEST_WINDOW, lay_out, places
from doolhof.tui.board.motion import Motion
from doolhof.tui.board.scene import Scene, spare_face
from doolhof.tui.board.widget import BoardView
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.strips import Overlay, cropped, style_of
from doolhof.tui.canvas.targets import ArrowTarget, Target
from doolhof.tui.controller.messages import Pressed, SpareDropped
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint, draw_hints
from doolhof.tui.panel.widget import Panel
from doolhof.tui.widgets.base import OverlayBox, Picture, widget_at

_WAIT_BEFORE_PREPARING = 0.015  # seconds, in which the last frame goes out
_LONGEST_WORK, _PAUSE = 0.002, 0.001  # seconds. Preparing pauses often, so that a key need not wait for it


class GameView(OverlayBox):
    @dataclass
    class Clicked(Message):
        what: Pressed
        spot: Offset | None  # None at the end of a drag

    @dataclass
    class Hovered(Message):
        target: Target | None

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board, self.panel = BoardView(lay_out(*SMALLEST_WINDOW, board)), Panel()
        self._hints = Picture(classes="hints")
        self._shape = board
        self._fitted_for: object = None
        self._chosen_arrow: Square | None = None
        self._dragged_from: Target | None = None
        self._hand: tuple[Region, Target] | None = None  # where it is, and what it points at
        self._to_prepare: Iterable[Scene] = ()
        self._fit_window()

    def compose(self) -> ComposeResult:
        yield from (self.board, self.panel, self._hints)

    def show(
        self,
        scene: Scene,
        content: PanelContent,
        hints: Sequence[KeyHint],
        moving: tuple[Motion, float] | None = None,
    ) -> None:
        """`moving` is a motion with the seconds since it began. It takes the scene's place on the board."""
        self._fit_window()
        self._chosen_arrow, self._hand = scene.arrow if scene.shifting else None, None
        self.board.show(moving[0].scene(moving[1]) if moving else scene)
        self.panel.show(content, scene, moving[0].played.seat if moving and moving[0].in_the_air(moving[1]) else None)
        hints = [hint for hint in hints if hint.command not in self.panel.commands_on_buttons]
        (self.panel.hints if self.has_class("-hints-in-panel") else self._hints).show(
            draw_hints, hints, self.app.settings.keys
        )
        if self.region:  # it has been laid out
            self.show_overlays(self._overlays(scene, moving))

    def prepare(self, scenes: Iterable[Scene]) -> None:
        """Do the slow work for these scenes, and for no earlier ones, so that a key which brings one shows at once."""
        self._to_prepare = scenes
        if scenes:
            self.call_after_refresh(self._prepare, scenes)

    @work
    async def _prepare(self, scenes: Iterable[Scene]) -> None:
        await asyncio.sleep(_WAIT_BEFORE_PREPARING)
        gc.collect(1)  # now, or else it would come in the middle of some later key
        output, pause_at = self.app.image_output, 0.0
        for scene in scenes:
            for sprite in chain(self.board.sprites_of(scene), self.panel.sprites_of(scene)):
                if scenes is not self._to_prepare:
                    return
                output.prepare(sprite)
                if time.perf_counter() > pause_at:
                    await asyncio.sleep(_PAUSE)
                    pause_at = time.perf_counter() + _LONGEST_WORK
            if scene.spare_waits and scene.arrow:
                spare = overlays.waiting_spare(spare_face(scene), scene.arrow, self.board.screen_layout, self.app.look)
                output.prepare_overlay(spare)

    def own_lines(self, crop: Region) -> list[Strip]:
        """Textual would make blank lines anew, and cut them up anew, under every overlay of every frame."""
        return cropped(_blank_lines(self.outer_size, self.app.look), crop)

    def overlays_to_draw(self) -> Sequence[Overlay]:
        """This box shows only round the board and the panel, so drawing the others on it would be wasted."""
        board = self.board.screen_layout.surround
        return [overlay for overlay in self.overlays if not board.contains_region(overlay.region)]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A press on the spare, in the panel or at its arrow, may begin a drag. So it acts only at the release."""
        target, self._dragged_from = self._target_at(event.screen_offset), None
        in_panel = target is Command.TURN and self.panel.spare.region.contains_point(event.screen_offset)
        if in_panel or (self._chosen_arrow is not None and target == ArrowTarget(self._chosen_arrow)):
            self._dragged_from = target
        else:
            self.post_message(self.Clicked(target, event.screen_offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, end, self._dragged_from = self._dragged_from, self._target_at(event.screen_offset), None
        if isinstance(end, Square) and end in self._shape.arrows:  # the tile beside an arrow stands for that arrow
            end = ArrowTarget(end)
        if start is not None and end == start:
            self.post_message(self.Clicked(start, event.screen_offset))
        elif start is not None and isinstance(end, ArrowTarget):
            self.post_message(self.Clicked(SpareDropped(end.arrow), None))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(self.Hovered(self._target_at(event.screen_offset)))

    def _target_at(self, spot: Offset) -> Target | None:
        """What a click on that cell of the screen is aimed at. One on the hand is for what the hand points at."""
        if self._hand and self._hand[0].contains_point(spot):
            return self._hand[1]
        widget = widget_at(self.screen, spot)
        if widget and self.board in widget.ancestors:
            return self.board.target_at(spot)
        return widget.target_at(spot) if isinstance(widget, Picture) else None

    def area_of(self, target: Target) -> Region | None:
        """Where on the screen that target can be clicked."""
        parts: list[BoardView | Picture] = [self.board, *self.panel.query(Picture), self._hints]
        return next(filter(None, (part.area_of(target) for part in parts)), None)

    def _fit_window(self) -> None:
        """The board takes the tallest tiles that fit, and the panel makes do with the rest."""
        if self._fitted_for == (wanted := (self.app.size, self.app.look)):
            return
        self._fitted_for = wanted
        columns, rows = self.app.size
        layout = lay_out(columns, rows, self._shape)
        board, panel = places(columns, rows, layout)
        self.set_class(board.bottom >= rows, "-hints-in-panel")
        self.set_class(board.bottom >= rows and rows < 28, "-lowest")
        self.board.place(layout, board)
        self.panel.place(panel, layout.height)

    def _overlays(self, scene: Scene, moving: tuple[Motion, float] | None) -> list[Overlay]:
        layout, look = self.board.screen_layout, self.app.look
        screen = self.region.shrink((0, 0, self._hints.region.height, 0))  # nothing may cover the key hints
        shown: list[Overlay | None] = []
        if moving:
            shown += frame(*moving, layout, partial(self.panel.last_find_place, moving[0].played.seat), screen, look)
        elif scene.spare_waits and scene.arrow:
            shown.append(overlays.waiting_spare(spare_face(scene), scene.arrow, layout, look))
        elif scene.cursor and scene.lit and scene.cursor not in scene.lit:
            shown.append(overlays.blocking_wall(scene.lit, scene.cursor, layout, look))
        if not moving and scene.pointer is not None and (area := self._picture_of(scene.pointer)):
            others = [self.panel.region, *(each.region for each in shown if each)]
            shown.append(hand := overlays.hand(area, scene, others, layout, screen, look))
            self._hand = hand.region, scene.pointer
        return [each.cropped(screen) for each in shown if each]

    def _picture_of(self, target: Target) -> Region | None:
        """What a hand points at, which is smaller than what can be clicked."""
        layout = self.board.screen_layout
        if isinstance(target, ArrowTarget):
            return layout.arrow(target.arrow)
        return layout.middle(target) if isinstance(target, Square) else self.area_of(target)


@lru_cache(maxsize=1)
def _blank_lines(size: Size, look: Look) -> list[Strip]:
    return [Strip.blank(size.width, style_of(look, "text", "page", False)) for _row in range(size.height)]
