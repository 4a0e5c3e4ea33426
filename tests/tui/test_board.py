"""How the maze looks, judged from the cells that are drawn."""

from functools import cache
from itertools import combinations, groupby, product
from statistics import median

import pytest

from doolhof.art import sheets
from doolhof.engine import Colour, Game, Tile, Treasure, deal
from doolhof.engine.tiles import STEPS
from doolhof.storage.settings import THEMES, Settings
from doolhof.tui.board.layout import lay_out
from doolhof.tui.board.scene import Scene, faces, spare_face
from doolhof.tui.canvas.look import Look, colour
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.canvas.pixels import halves
from doolhof.tui.controller.messages import Timing
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.controller.state import State
from doolhof.tui.pieces import pixel_art, symbols
from doolhof.tui.pieces.face import MIDDLE, Face, Goal, Owner, Wall
from doolhof.tui.pieces.tile_cells import tile_in_cells
from doolhof.tui.terminal.detection import Protocol
from tests.sitting import Sitting
from tests.support import changed, example, little_game, sq, table_with
from tests.tui.reading import TILE_HEIGHTS, differing_cells, panel_cells, tile_cells


def pixels_of(cells):
    return [[halves(cell)[half] for cell in row] for row in cells for half in (0, 1)]


def shows(sitting, cells, picture):
    """Whether all of a picture is among these cells."""
    pixels, size = pixels_of(cells), len(picture)
    painted = [(x, y, sitting.colour(paint)) for y, row in enumerate(picture) for x, paint in enumerate(row) if paint]
    corners = product(range(len(pixels[0]) - size + 1), range(len(pixels) - size + 1))
    return any(all(pixels[top + y][left + x] == paint for x, y, paint in painted) for left, top in corners)


@cache
def luminance(look, paint):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in colour(look, paint).get_truecolor().normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(cells, tile, look):
    """WCAG's, between the least alike of an opening and a closed side, where each meets the next tile."""
    pixels = pixels_of(cells)
    middle, last = len(pixels) // 2, len(pixels) - 1
    along = (
        range(middle - 1, middle + 1)
        if last < 7
        else range(middle - 2, middle + 2)
        if last < 9
        else range(middle - 3, middle + 3)
    )
    edges = {}
    for side, (across, down) in STEPS.items():
        edge = last if across + down > 0 else 0
        edges[side] = median(luminance(look, pixels[n][edge] if across else pixels[edge][n]) for n in along)
    pairs = [
        sorted((edges[one], edges[other])) for one, other in product(STEPS, STEPS) if tile & one and not tile & other
    ]
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


@pytest.mark.parametrize(("theme", "depth", "height"), list(product(THEMES, ("truecolour", "256"), (3, 4, 5, 6, 9))))
def test_floor_stands_out_from_wall_whatever_is_on_a_tile(theme, depth, height):
    look, weak = Look(PALETTES[theme], depth), []
    for tile, wall in product(Tile.parse("NE").rotations[::2], Wall):
        plain = Face(tile, wall, Treasure.BOOK)
        others = [
            plain._replace(cursor=True, lit=True),
            *(plain._replace(goal=goal) for goal in Goal),
        ]
        for each in Colour:
            others += [
                plain._replace(treasure=None, owner=Owner(each, "")),
                plain._replace(path=tile | MIDDLE, walker=each),
            ]
            others += [plain._replace(pawns=(each,), mover=mover) for mover in (False, True)]
        others += [
            face._replace(lit=True, path=path, walker=None) for face in (plain, *others) for path in (0, tile | MIDDLE)
        ]
        wanted = [(plain, 3 if wall is Wall.LINE else 4.5), *((face, 3) for face in others)]
        weak += [
            (round(found, 2), face)
            for face, least in wanted
            if (found := contrast(tile_in_cells(face, height, look), tile, look)) < least
        ]
    assert not weak


@pytest.mark.parametrize("size", TILE_HEIGHTS)
def test_the_board_fills_the_window_and_nothing_in_a_game_hides_an_opening(size):
    height, look = lay_out(*size).height, Look(PALETTES["dark"])
    assert height == TILE_HEIGHTS[size]
    for turns in range(0, 40, 8):
        state = State.opening(table_with(example("whole-game-for-4", turns)).update_for_terminal(), Timing(), 0)
        maze = state.view.maze
        for square, face in faces(scene_of(state, state.view)).items():
            assert contrast(tile_in_cells(face, height, look), maze.tile_at(square), look) >= 3, (turns, square)


def test_every_picture_is_whole_and_unlike_the_others():
    for size in (pixel_art.SMALL, pixel_art.LARGE):
        drawn = [pixel_art.picture(piece, size) for piece in (*Treasure, *Colour)]
        drawn += [pixel_art.picture("home", size, Colour.RED)]
        assert {(len(picture), len(row)) for picture in drawn for row in picture} == {(size, size)}
        assert {paint for picture in drawn for row in picture for paint in row} <= {"", "red", *sheets.paints()}
        for one, other in combinations(drawn[: len(Treasure)], 2):
            differing = sum(a != b for rows in zip(one, other, strict=True) for a, b in zip(*rows, strict=True))
            assert differing > size * size / 3


@pytest.mark.parametrize(
    ("size", "pieces", "side"),
    [((120, 30), "large", 0), ((140, 40), "auto", 0), ((140, 40), "large", 8),
     ((170, 45), "auto", 8), ((210, 55), "auto", 8),
     ((210, 55), "large", 12), ((240, 67), "auto", 12), ((240, 67), "small", 0)],
)  # fmt: skip
def test_the_window_and_the_setting_choose_the_pieces_and_the_card_is_pixel_art(size, pieces, side):
    sitting = Sitting(changed(deal(2, seed=1), 0, ["crown"]), size, Settings(pieces=pieces)).press("space")
    panel = panel_cells(sitting)
    assert sitting.text.count("👑") == (0 if side else 2 if pieces == "small" else 1)
    if side:
        assert shows(sitting, tile_cells(sitting, "c3"), pixel_art.picture(Treasure.CROWN, side))
    assert shows(sitting, panel, pixel_art.picture(Treasure.CROWN, 8)) == (pieces != "small")  # and never larger
    assert pieces != "small" or "▄" not in sitting.text


def test_a_hand_covers_a_peek():
    one, other = (Sitting(changed(deal(2, seed=1), 0, [card])) for card in ("butterfly", "key"))
    for size in (*TILE_HEIGHTS, (122, 44)):
        apart = differing_cells(*(sitting.resize(*size).wait(0.2).press("space").cells for sitting in (one, other)))
        width, height = (max(axis) - min(axis) + 1 for axis in zip(*apart, strict=True))
        assert (width <= 26, height <= 6) == (True, True), size


def test_in_a_crowd_the_mover_stands_in_the_corridor_and_the_rest_can_be_made_out():
    start = deal(4, seed=1).start
    sitting = Sitting(Game.begin(start._replace(maze=start.maze._replace(pawns=(sq("c3"),) * 4), mover=2)))
    for size, height in TILE_HEIGHTS.items():
        cells = tile_cells(sitting.resize(*size), "c3")
        assert len(cells) == height
        if height < 6:
            assert "🐳" in [cell[0] for row in cells[1:-1] for cell in row[1:-1]]
        else:
            assert sitting.colour("paint-b") in pixels_of(cells)[height]  # the whale
        paints = {paint for row in pixels_of(cells) for paint in row}
        others = {cell[0] for row in cells for cell in row}
        assert {sitting.colour(f"day-{each}-stage") for each in ("red", "yellow", "green")} <= paints
        assert {"🦊", "🐥", "🐸"} <= others or {"+", "3"} <= others or {"🦊", "+", "2"} <= others


def test_a_preview_shows_what_falls_out():
    game = example("wrapped-onto-own-treasure-and-stayed", 0)
    arrow = next(
        arrow for arrow, tile in game.position.maze.shifts() if game.shift(arrow, tile).view().maze.treasure_at(49)
    )
    falling = game.shift(arrow, game.position.maze.spare).view().maze.treasure_at(49)
    sitting = Sitting(game).press("p", *str(arrow))

    def in_the_panel():
        panel, sign = panel_cells(sitting), symbols.treasure(sitting.look, falling)
        return any(cell[0] == sign for row in panel for cell in row) or any(
            shows(sitting, panel, pixel_art.picture(falling, size)) for size in (pixel_art.SMALL, pixel_art.LARGE)
        )

    for size in ((120, 30), (170, 45)):
        sitting.resize(*size)
        assert not in_the_panel(), size
        sitting.press("p")
        assert in_the_panel(), size
        sitting.press("p")


@pytest.mark.parametrize("size", [(80, 23), (120, 30)])
def test_ascii_has_a_legend(size):
    sitting = Sitting(deal(2, seed=1), size, ascii=True)
    if size == (80, 23):
        sitting.press("?", "right")
    assert sitting.says(*(f"{symbols.treasure(sitting.look, each)} {each}" for each in Treasure))


def rim(cells):
    pixels = pixels_of(cells)
    return [*pixels[0], *pixels[-1], *(row[0] for row in pixels), *(row[-1] for row in pixels)]


def busy_faces():
    plain, owner = Face(Tile.parse("NE"), treasure=Treasure.GHOST), Owner(Colour.BLUE, "Joost")
    faces = [plain._replace(treasure=None, owner=owner), plain._replace(cursor=True)]
    faces += [plain._replace(goal=goal, owner=owner) for goal in Goal]
    faces += [plain._replace(path=plain.tile | MIDDLE, walker=Colour.RED)]
    return [face._replace(pawns=tuple(Colour)[:count]) for face in faces for count in range(5)]


@pytest.mark.parametrize("height", [3, 4, 5, 6, 7, 9])
@pytest.mark.parametrize(
    "look", [{}, {"pieces": "large"}, {"pieces": "small"}, {"depth": "16"}, {"ascii": True}], ids=str
)
def test_a_rim_shows_walls_and_openings_and_nothing_else(look, height):
    look = Look(PALETTES["dark"], **look)
    bare = tile_in_cells(Face(Tile.parse("NE")), height, look)
    for face in busy_faces():
        cells = tile_in_cells(face, height, look)
        assert rim(cells) == rim(bare), face
        edge = [cells[0], cells[-1], [row[0] for row in cells], [row[-1] for row in cells]]
        assert {cell[0] for side in edge for cell in side} <= set(" ▄#"), face


@pytest.mark.parametrize("height", [3, 4, 6])
def test_only_a_pawn_has_a_square_of_a_players_colour_and_only_the_mover_has_arrows(height):
    look, pawn_paints = Look(PALETTES["dark"]), {f"day-{each}-stage" for each in Colour}
    for face in busy_faces():
        paints = {paint for row in pixels_of(tile_in_cells(face, height, look)) for paint in row}
        assert bool(paints & pawn_paints) == bool(face.pawns), face
    for mover in (False, True):
        cells = tile_in_cells(Face(Tile.parse("NE"), pawns=(Colour.RED,), mover=mover), height, look)
        assert ("►" in [cell[0] for row in cells for cell in row]) == mover


@pytest.mark.parametrize("depth", ["truecolour", "256"])
def test_high_contrast_sets_off_pale_treasures_and_the_spares_walls(depth):
    look = Look(PALETTES["high-contrast"], depth)
    for treasure in (Treasure.GHOST, Treasure.SKULL, Treasure.RAT, Treasure.RING, Treasure.BAT):
        cells = tile_in_cells(Face(Tile.parse("NE"), treasure=treasure), 3, look)
        (behind,) = (cell[2] for row in cells for cell in row if cell[0] == symbols.treasure(look, treasure))
        assert (luminance(look, behind) < 0.05) == (treasure is not Treasure.BAT)
    wall = tile_in_cells(spare_face(Scene.of(deal(2, seed=1).view())), 3, look)[0][0][2]
    assert (luminance(look, wall) + 0.05) / (luminance(look, "page") + 0.05) >= 3


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_a_little_ones_three_cards_stand_apart(size):
    sitting = Sitting(little_game("red"), size)
    top_row = sitting.cells_in(sitting.area_of("#card"))[1]
    is_card = [key for key, _cells in groupby(top_row, key=lambda cell: cell[2] != sitting.colour("page"))]
    assert is_card.count(True) == 3


def test_many_open_cards_are_shown_once_in_the_panel():
    sitting = Sitting(changed(deal(3, seed=5), 0, open_cards=True), (80, 24))
    panel = "".join(cell[0] for row in panel_cells(sitting) for cell in row)
    assert [panel.count(symbols.treasure(sitting.look, card)) for card in sitting.view.seats[0].cards] == [1] * 8


@pytest.mark.parametrize("height", [3, 4])
@pytest.mark.parametrize("pawns", [(Colour.RED,), (Colour.RED, Colour.YELLOW)])
def test_each_pawn_keeps_its_colour_on_a_treasure_and_beside_another(height, pawns):
    face = Face(Tile.parse("NE"), treasure=Treasure.CROWN, pawns=pawns, mover=True)
    paints = {paint for row in pixels_of(tile_in_cells(face, height, Look(PALETTES["dark"]))) for paint in row}
    assert {f"day-{colour}-stage" for colour in pawns} <= paints
    assert "black" not in paints


@pytest.mark.parametrize("height", [3, 4, 5, 6])
def test_the_cursor_shows_on_any_tile_and_nothing_else_has_its_brackets(height):
    for face, is_cursor in product(busy_faces(), (False, True)):
        cells = tile_in_cells(
            face._replace(lit=True, cursor=is_cursor, pointed_at=True), height, Look(PALETTES["dark"])
        )
        assert ("[" in [cell[0] for row in cells for cell in row]) == is_cursor, face


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (200, 50)])
@pytest.mark.parametrize("board", ["classic", "small"])
def test_each_letter_stands_over_the_middle_of_its_column(size, board):
    sitting = Sitting(deal(2, seed=1, board=board), size)
    for square in sitting.view.board.rows[0]:
        x, y, width, _height = sitting.layout.tile(square)
        assert str(square)[0] in [row[x + width // 2 - 1][0] for row in sitting.cells[:y]]


@pytest.mark.parametrize("images", [None, Protocol.KITTY])
def test_a_chosen_arrow_and_its_spare_keep_clear_of_the_panel(images):
    sitting = Sitting(deal(2, seed=1), (80, 24), images=images).press("p", "g", "4")
    view = sitting.screen.game_view
    assert all(overlay.region.right < view.panel.region.x for overlay in view.overlays)
    assert {row[view.panel.region.x - 1][2] for row in sitting.cells[:-1]} == {sitting.colour("page")}


@pytest.mark.parametrize(("size", "said"), [((80, 24), True), ((140, 40), False)])
def test_large_pieces_say_when_the_window_is_too_small_for_them(size, said):
    assert Sitting(deal(2, seed=1), size, Settings(pieces="large")).says("too small") == said
