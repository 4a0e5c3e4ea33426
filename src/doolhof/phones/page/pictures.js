// Builds DOM elements, and SVG pictures and tiles. Text only ever goes in as text, so a name can never be markup.

const SIDE = 19; // of a tile, in a picture's pixels
const WALL = 3.5;
const FAR = SIDE - WALL;
const WIDE = FAR - WALL;
const DOT = SIDE / 2 - 1;
const CORRIDORS = {
  N: [WALL, 0, WIDE, WALL],
  E: [FAR, WALL, WALL, WIDE],
  S: [WALL, FAR, WIDE, WALL],
  W: [0, WALL, WALL, WIDE],
};
const DOTS = { N: [DOT, 0, 2, 1], E: [SIDE - 1, DOT, 1, 2], S: [DOT, SIDE - 1, 2, 1], W: [0, DOT, 1, 2] };

let drawn = new Map();

export function element(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function boxes(classes, list) {
  return shape("path", { class: classes, d: list.map(([x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`).join("") });
}

function canvas(classes, side, ...children) {
  return shape("svg", { class: classes, viewBox: `0 0 ${side} ${side}`, "aria-hidden": true }, ...children);
}

/** Apply the game's colours, and prepare its pictures. Those are rows of letters, a letter for each pixel. */
export function applyLook({ colours, pictures }) {
  for (const [role, colour] of Object.entries(colours)) document.documentElement.style.setProperty(`--${role}`, colour);
  drawn = new Map(Object.entries(pictures).map(([name, rows]) => [name, draw(rows)]));
}

function draw(rows) {
  const pixels = rows.flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, box: [x, y, 1, 1] })));
  const letters = new Set(rows.join("").replaceAll(".", ""));
  const layers = Array.from(letters, (letter) => {
    const layer = boxes(
      "",
      pixels.filter((pixel) => pixel.letter === letter).map((pixel) => pixel.box),
    );
    layer.style.fill = letter === "*" ? "var(--own)" : `var(--paint-${letter})`;
    return layer;
  });
  return canvas("picture", rows.length, ...layers);
}

export function picture(name) {
  return drawn.get(name).cloneNode(true);
}

/** A tile by its open sides. Dots repeat what the floor's colour shows, for colour-blind players. */
export function tile(sides, { dotted = "", bare = false } = {}) {
  const rivets = [WALL - 1, FAR].flatMap((x) => [WALL - 1, FAR].map((y) => [x, y, 1, 1]));
  return canvas(
    "tile",
    SIDE,
    boxes("wall", [[0, 0, SIDE, SIDE]]),
    boxes("floor", [[WALL, WALL, WIDE, WIDE], ...Array.from(sides, (side) => CORRIDORS[side])]),
    boxes("rivets", rivets),
    boxes("dots", [...Array.from(dotted, (side) => DOTS[side]), ...(dotted && bare ? [[DOT, DOT, 2, 2]] : [])]),
  );
}
