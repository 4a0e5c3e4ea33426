"""What a terminal that shows images ends up showing."""

import random
from functools import partial
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from doolhof.analysis.replay import Replay
from doolhof.engine import Colour, Player, Tile, Treasure, deal
from doolhof.storage.settings import THEMES, Settings
from doolhof.text import language
from doolhof.tui.board.motion import SLIDE
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.menus.start import StartScreen
from doolhof.tui.pieces import drawings
from doolhof.tui.pieces.face import Face, Goal, Wall
from doolhof.tui.pieces.tile_drawing import tile_drawing
from doolhof.tui.play.replay import ReplayScreen
from doolhof.tui.puzzles.menu import PuzzlesScreen
from doolhof.tui.results.look_back import LookBackScreen
from doolhof.tui.terminal.detection import Protocol, identify, window_pixels_in
from doolhof.tui.terminal.image_pixels import CellSize, paste_drawing
from doolhof.tui.terminal.sixel import SixelEncoder
from tests.sitting import Sitting, lesson
from tests.support import changed, example, sq
from tests.tui.pixel_terminal import PixelTerminal, decode_sixel

GAME = "whole-game-for-3"
SIXEL, NO_SIXEL = "\x1b[?62;4;22c", "\x1b[?62;22;40c"


class Watched:
    """A game, and the terminal that is sent its output."""

    def __init__(self, start, size=(80, 24), protocol=Protocol.KITTY, **options):
        self.sitting, self._terminal = Sitting(start, size, images=protocol, **options), PixelTerminal()

    @property
    def terminal(self):
        return self._terminal.feed(self.sitting.take_output())

    def picture(self, area=None):
        return self.terminal.picture(area or (0, 0, *self.sitting.size))

    def film(self, seconds, area=None):
        return [
            self.sitting.wait(0.04).do(self.sitting.board_screen.tick) and self.picture(area)
            for _ in range(round(25 * seconds))
        ]

    def is_as_if_drawn_afresh(self):
        shown, terminal = self.picture(), self.terminal
        assert not terminal.unseen_in_store
        self.sitting.do(self.sitting.app.repaint)
        return self.picture() == shown


def drawn(drawing, size, background="white"):
    paste_drawing(pixels := Image.new("RGB", size, background), drawing, (0, 0), size)
    return pixels


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def named(name):
    return f"\x1bP>|{name}\x1b\\"


@pytest.mark.parametrize(
    ("answers", "variables", "name", "protocol", "seen"),
    [
        (named("kitty(0.41.1)") + NO_SIXEL, {}, "kitty", Protocol.KITTY, True),
        (named("kitty(1.0.0)") + NO_SIXEL, {}, "kitty", Protocol.KITTY, True),
        (named("kitty(0.26.5)") + NO_SIXEL, {}, "kitty", None, True),
        (named("kitty(0.41.1)"), {}, "kitty", None, True),  # its last answer has not come in time
        (named("XTerm(379)") + "\x1b[?1;0;1024S" + SIXEL, {}, "XTerm", Protocol.SIXEL, True),
        (named("XTerm(379)") + "\x1b[?1;0;16S" + SIXEL, {}, "XTerm", None, True),
        (named("XTerm(379)") + "\x1b[?4;22c", {}, "XTerm", None, True),  # the first number is no feature
        (named("ghostty 1.1.3") + NO_SIXEL, {}, "ghostty", Protocol.KITTY, False),
        (named("iTerm2 3.5.4") + SIXEL, {}, "iTerm2", Protocol.SIXEL, False),
        (named("WezTerm 20240203-110809") + SIXEL, {}, "WezTerm", Protocol.SIXEL, False),
        (named("Konsole 24.12.3") + SIXEL, {}, "Konsole", Protocol.OSC_1337, False),
        (SIXEL, {"WT_SESSION": "1"}, "Windows Terminal", Protocol.SIXEL, False),
        (NO_SIXEL, {"WT_SESSION": "1"}, "Windows Terminal", None, False),
        (named("tmux 3.4") + SIXEL, {}, "tmux", None, False),
        (SIXEL, {"TMUX": "/tmp/1", "TERM": "screen"}, "screen", None, False),
        ("\x1b[?1;2c", {"TERM_PROGRAM": "Apple_Terminal"}, "Apple_Terminal", None, False),
        ("", {}, "unknown", None, False),
    ],
)
def test_a_terminal_is_known_by_its_answers(answers, variables, name, protocol, seen):
    found = identify(answers, variables)
    assert (found.name, found.protocol, found.seen_to_work) == (name, protocol, seen)


def test_the_windows_size_in_pixels():
    assert [window_pixels_in(each) for each in ("\x1b[4;600;1200t", "\x1b[4;0;0t", SIXEL)] == [(1200, 600), None, None]
    assert CellSize(9.63, 17).pixels(8, 4) == (77, 68)


def test_sixel_keeps_every_pixel():
    chance, colours = random.Random(1), ["#000000", "#ffffff", "#ff0000", "#336699"]
    for width, height in ((1, 1), (7, 6), (75, 20), (300, 13)):
        pixels = Image.new("RGB", (width, height), colours[1])
        for _ in range(12):
            x, y = chance.randrange(width), chance.randrange(height)
            pixels.paste(chance.choice(colours), (x, y, x + chance.randrange(1, 50), y + chance.randrange(1, 9)))
        assert decode_sixel(SixelEncoder(colours).encode(pixels)[6:-2]).tobytes() == pixels.tobytes()


@pytest.mark.parametrize("protocol", Protocol)
def test_each_square_shows_its_tile(protocol):
    watched = Watched(deal(2, seed=1), (80, 23), protocol)
    look, maze = watched.sitting.look, watched.sitting.view.maze
    for square, wall in ((sq("c3"), Wall.FIXED), (sq("e7"), Wall.FIXED), (sq("d4"), Wall.LOOSE)):
        wanted = drawn(tile_drawing(Face(maze.tile_at(square), wall, maze.treasure_at(square)), look), (60, 60))
        assert difference(watched.picture(watched.sitting.layout.tile(square)), wanted) < (
            4 if protocol is Protocol.SIXEL else 0.01
        )
    in_last_row = any(y == 22 for _x, y in watched.terminal.cells)
    assert in_last_row == (protocol is Protocol.KITTY)  # a sixel there would scroll the screen
    assert watched.sitting.text.splitlines()[22].count("▄  ▄") == (0 if in_last_row else 3)


@pytest.mark.parametrize("protocol", [Protocol.KITTY, Protocol.OSC_1337])
def test_animations_dialogs_notifications_and_resizes_leave_no_stray_pixel(protocol):
    watched = Watched(example(GAME, 0), protocol=protocol)
    sitting = watched.sitting
    sitting.play(example(GAME, 1).history.last.turn)
    watched.film(2.4)
    assert sitting.wait(1) and watched.is_as_if_drawn_afresh()
    steps = [
        *(partial(sitting.press, key) for key in ("enter", "d", "1", "q", "escape", "?", "escape")),
        partial(
            sitting.do, partial(sitting.app.remark, "Something that takes three lines to say, in so narrow a box.")
        ),
        partial(sitting.wait, 9),
        partial(sitting.resize, 94, 30),
        partial(sitting.resize, 60, 20),
        partial(sitting.resize, 80, 24),
    ]
    for step in steps:
        step().wait(2.5)
        assert watched.is_as_if_drawn_afresh(), step
    assert watched.terminal.cells
    terminal = watched.terminal.feed("".join(sitting.app.image_output.convert("\x1b[?1049l")))
    assert (terminal.cells, terminal.store) == ({}, {})


def test_a_dialog_leaves_the_images_round_it_in_256_colours_too():
    watched = Watched(deal(2, seed=1), (120, 30), settings=Settings(colours="256"))
    before = watched.picture(tile := watched.sitting.layout.tile(sq("c1")))
    assert watched.sitting.look.depth == "256"
    watched.sitting.press("q").do(watched.sitting.app.repaint)
    assert watched.picture(tile) == before


@pytest.mark.parametrize("hide", [("up",), ("q",), ("?",), ()])
def test_a_hidden_card_is_gone_from_the_screen_and_from_kittys_store(hide):
    twins = [Watched(changed(deal(2, seed=1), 0, [card])) for card in ("butterfly", "key")]
    one, other = (each.sitting.press("space") and each.picture() for each in twins)
    assert one != other
    stores = []
    for each in twins:
        each.sitting.press(*hide).wait(0 if hide else 3.1)
        stores.append({number: image.tobytes() for number, image in each.terminal.store.items()})
    assert (stores[0] == stores[1]) is True and twins[0].picture() == twins[1].picture()


def test_only_what_has_changed_is_sent():
    sitting = Sitting(deal(2, seed=1), (120, 30), images=Protocol.SIXEL)
    everything = len(sitting.wait(2).take_output())
    assert 0 < len(sitting.press("r").take_output()) < everything / 20
    assert "\x1bP" not in sitting.do(sitting.screen.refresh).take_output()
    assert len(sitting.press("ctrl+l").take_output()) > everything / 2


def test_a_line_slides_by_less_than_a_cell_and_a_pawn_walks_between_squares():
    watched = Watched(deal(2, seed=7))
    sitting, layout = watched.sitting, watched.sitting.layout
    sitting.press("a", "4", "enter")
    frames = watched.film(SLIDE - 0.04, layout.tile(sq("d4")))
    assert len({frame.tobytes() for frame in frames}) == len(frames) > layout.tile(sq("d4")).width
    sitting.wait(1).press("c", "1", "enter").wait(0.04)
    red = ImageColor.getrgb(drawings.colours(sitting.look)["red"])
    row = layout.tile(sq("b1"))
    lefts = [
        min(x for x in range(frame.width) if frame.getpixel((x, frame.height // 2)) == red)
        for frame in watched.film(0.16, row._replace(x=row.x - 2, width=12))
    ]
    assert lefts == sorted(set(lefts))


@pytest.mark.parametrize("theme", THEMES)
def test_floor_stands_out_from_wall(theme):
    def luminance(picture, area):
        mean = (channel / 255 for channel in ImageStat.Stat(picture.crop(area)).mean)
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in mean)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    for wall, lit, goal, pawns in product(Wall, (False, True), (None, Goal.WANTED), ((), (Colour.YELLOW,))):
        face = Face(Tile.parse("EW"), wall, Treasure.SKULL, lit=lit, goal=goal, pawns=pawns)
        picture = drawn(tile_drawing(face, Look(PALETTES[theme], images=True)), (100, 100))
        least = 3 if lit or wall is Wall.LINE else 4.5
        assert luminance(picture, (2, 35, 9, 65)) / luminance(picture, (35, 2, 55, 9)) >= least, face


def test_every_piece_is_drawn_and_unlike_the_others():
    pictures = {name: drawn(drawings.piece(name), (32, 32)) for name in (*Treasure, *Colour)}
    assert [pair for pair in combinations(pictures, 2) if difference(*map(pictures.get, pair)) < 20] == []


@pytest.mark.parametrize(("code", "size"), [("de", (80, 23)), ("fr", (120, 30)), ("nl", (200, 50))])
def test_every_screen_with_pictures_has_them_as_images_and_fits(code, size):
    language.set_language(code)
    little = [Player(colour, open_cards=True, return_home=False) for colour in (Colour.RED, Colour.BLUE)]
    replay = partial(Replay, example("open-cards"))
    visits = [
        (StartScreen, ["enter", "up", "up", "left", "enter", "escape", "escape", "?", "right"]),
        (PuzzlesScreen, ["left", "enter"]),
        (lesson(1), ["escape", "t", "t"]),
        (lambda: ReplayScreen(replay()), ["right", "right", "down"]),
        (lambda: LookBackScreen(example("open-cards")), []),
        (deal(4, seed=1), ["space", "p", "b", "1", "enter", "g", "7"]),
        (deal([Player(Colour.RED, open_cards=True), Player(Colour.BLUE)], seed=1), ["b", "1"]),
        (deal(little, seed=1, board="small", cards=3), ["e", "4"]),
        (example(GAME), []),
    ]
    for start, keys in visits:
        sitting = Sitting(start, size, images=Protocol.KITTY)
        for key in ("ctrl+l", *keys):
            text = sitting.press(key).text
            assert any(character >= "\U000f0000" for character in text) or key == "?", (start, key)
            assert not set(text) & set("📖👑🦊🐳🏠👉👆"), text
        sitting.close()


@pytest.mark.parametrize(
    ("settings", "options", "images"),
    [
        (Settings(), {}, True),
        (Settings(pieces="large"), {}, False),
        (Settings(pieces="small"), {}, False),
        (Settings(colours="16"), {}, False),
        (Settings(pieces="images"), {"ascii": True}, False),
        (Settings(pieces="images"), {"depth": "none"}, False),
    ],
)
def test_what_keeps_to_cells(settings, options, images):
    assert Sitting(deal(2, seed=1), settings=settings, images=Protocol.KITTY, **options).look.images == images


def test_a_name_with_a_private_use_character_stays_text():
    name = "\U000f02e0 Jo"  # an icon in some fonts
    sitting = Sitting(deal([Player(Colour.RED, name), Player(Colour.BLUE)], seed=1), images=Protocol.SIXEL, depth="16")
    assert name in sitting.take_output() and sitting.look.depth == "truecolour"


def test_images_can_be_forced():
    assert not Sitting(deal(2, seed=1)).look.images
    assert "\x1bP0;1q" in Sitting(deal(2, seed=1), settings=Settings(pieces="images")).take_output()


def test_the_numbers_of_images_are_not_sent():
    """They count up as images are first drawn, so they could tell which cards have been peeked at."""
    sitting = Sitting(deal(2, seed=1), images=Protocol.SIXEL)
    numbers = {cell[1] for row in sitting.cells for cell in row if cell[0] >= "\U000f0000"}
    output = sitting.take_output()
    assert len(numbers) > 30 and not any(
        "38;2;{};{};{};".format(*ImageColor.getrgb(each)) in output for each in numbers
    )


@pytest.mark.parametrize("protocol", Protocol)
def test_a_preview_sends_only_the_rows_of_tiles_that_have_changed_and_shows_the_same_as_a_repaint(protocol):
    watched = Watched(deal(4, seed=1), (120, 30), protocol)
    for keys in ("b1", "r", "d7", "a4"):
        before = dict(watched.terminal.cells)
        pictures = {row: watched.picture(row) for row in rows_of_tiles(watched.sitting.layout)}
        watched.sitting.press(*keys).wait(2)
        unchanged = [row for row, picture in pictures.items() if watched.picture(row) == picture]
        assert 0 < len(unchanged) < len(pictures)
        if protocol is Protocol.SIXEL:  # where each slice that is sent is a new image
            assert all(watched.terminal.cells[row.offset][0] is before[row.offset][0] for row in unchanged)
        assert watched.is_as_if_drawn_afresh()


def rows_of_tiles(layout):
    tiles = map(layout.tile, layout.shape.squares)
    return [tile._replace(y=y, height=1) for tile in tiles for y in tile.line_range]
