"""A terminal that decodes the three image protocols, and keeps the pixels that each cell shows."""

import base64
import io
import re
import zlib

from PIL import Image
from rich.cells import cell_len

CELL = WIDTH, HEIGHT = 10, 20
_CODE = re.compile(
    r"""\x1b\[(?P<row>\d+);(?P<column>\d+)H | \x1b\[(?P<right>\d+)C | \x1b\[(?P<style>[\d;]*)m | (?P<clear>\x1b\[2J)
    | \x1b_G(?P<kitty>[^\x1b]*)\x1b\\ | \x1bP0;1q(?P<sixel>[^\x1b]*)\x1b\\
    | \x1b\]1337;[^:]*:(?P<inline>[^\a]*)\a | \U0010eeee.(?P<placeholder>.) | (?P<text>[^\x00-\x1f\U0010eeee]+)
    | \x1b\[[ -?]*[@-~] | \n""",
    re.VERBOSE,
)
_ACCENTS = [0x305, 0x30D, 0x30E, 0x310, 0x312, *range(0x33D, 0x340), 0x346, *range(0x34A, 0x34D), *range(0x350, 0x353)]
_ACCENTS += [0x357, 0x35B, *range(0x363, 0x370)]


class PixelTerminal:
    def __init__(self):
        self.cells = {}  # for each (x, y) with an image: the image or kitty's number for it, and the column in it
        self.store = {}  # kitty's images, by number
        self._x = self._y = 0
        self._style = self._upload = None

    def feed(self, output):
        for code in _CODE.finditer(output):
            value = code[code.lastgroup or 0]
            match code.lastgroup:
                case "column":
                    self._x, self._y = int(value) - 1, int(code["row"]) - 1
                case "right":
                    self._x += int(value)
                case "style":
                    self._style = value
                case "clear":
                    self.cells.clear()
                case "kitty":
                    self._kitty(*value.partition(";")[::2])
                case "sixel" | "inline" as kind:
                    image = decode_sixel(value) if kind == "sixel" else _png(value)
                    assert image.height == HEIGHT and image.width % WIDTH == 0
                    self.cells |= {(self._x + n, self._y): (image, n) for n in range(image.width // WIDTH)}
                    if kind == "inline":  # as Konsole does
                        self.cells.pop((self._x + image.width // WIDTH, self._y), None)
                case "placeholder":
                    number = int.from_bytes(map(int, self._style.split(";")[2:]))
                    self.cells[self._x, self._y] = number, _ACCENTS.index(ord(value))
                    self._x += 1
                case "text":
                    assert not re.search("[\U000f0000-\U000fffff]", value), "a stand-in has reached the terminal"
                    for _cell in range(cell_len(value)):
                        self.cells.pop((self._x, self._y), None)
                        self._x += 1
        return self

    def picture(self, area):
        """Cells without an image are black."""
        x, y, width, height = area
        picture = Image.new("RGB", (width * WIDTH, height * HEIGHT))
        for (column, row), (image, part) in self.cells.items():
            if x <= column < x + width and y <= row < y + height:
                image = self.store[image] if isinstance(image, int) else image
                cell = image.crop((part * WIDTH, 0, (part + 1) * WIDTH, HEIGHT))
                picture.paste(cell, ((column - x) * WIDTH, (row - y) * HEIGHT))
        return picture

    @property
    def unseen_in_store(self):
        return self.store.keys() - {image for image, _part in self.cells.values() if isinstance(image, int)}

    def _kitty(self, keys, data):
        options = dict(each.split("=") for each in keys.split(","))
        if options.get("a") == "d":
            assert options["d"] == "I"  # the small letter would keep the pixels
            del self.store[int(options["i"])]
            return
        assert len(data) <= 4096
        first, earlier = (options, "") if "i" in options else self._upload
        self._upload = first, earlier + data
        if options["m"] == "0":
            assert (first["f"], first["o"]) == ("24", "z")
            pixels = zlib.decompress(base64.b64decode(earlier + data))
            self.store[int(first["i"])] = Image.frombytes("RGB", (int(first["s"]), int(first["v"])), pixels)


def _png(data):
    return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")


def decode_sixel(data):
    header = re.match(r'"1;1;(\d+);(\d+)', data)
    width, height = int(header[1]), int(header[2])
    pixels, palette, colour, x, y = [None] * (width * height), {}, None, 0, 0
    for code in re.finditer(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|[$-]", data[header.end() :]):
        if code[2]:
            palette[code[1]] = bytes(round(int(percent) * 2.55) for percent in code.group(2, 3, 4))
        elif code[1]:
            colour = palette[code[1]]
        elif code[6]:
            run, bits = int(code[5] or 1), ord(code[6]) - 63
            for row in (row for row in range(6) if bits >> row & 1) if bits else ():
                start = (y + row) * width + x
                pixels[start : start + run] = [colour] * run
            x += run
        else:
            x, y = 0, y + 6 * (code[0] == "-")
    return Image.frombytes("RGB", (width, height), b"".join(pixels))  # this fails if a pixel was left out
