// Draws and animates the maze that the game has sent, and reports taps. It has no game rules.

import { element, picture, tile } from "./pictures.js";

const SLIDE = 350; // milliseconds
const PER_SQUARE = 110;
const LONGEST_WALK = 900;

const root = document.getElementById("maze");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// The buttons are reused when the maze is drawn again. A new button would lose a tap that is in progress.
const squares = new Map();
const arrows = new Map();

const coordinates = (square) => [square.charCodeAt(0) - 97, square[1] - 1];
const nameAt = (column, row) => String.fromCharCode(97 + column) + (row + 1);

/** The margins are column and row -1, and the board's size. */
function putAt(node, [column, row]) {
  node.style.gridArea = `${row + 2} / ${column + 2}`;
  root.append(node);
  return node;
}

function button(classes, where, tap) {
  return Object.assign(putAt(element("button", classes), where), { onclick: tap });
}

/** Create the buttons for a board of this size, unless they exist already. */
export function layOut(table, tapArrow, tapSquare) {
  if (squares.size === table.size ** 2) return;
  root.replaceChildren();
  root.style.setProperty("--size", table.size);
  squares.clear();
  arrows.clear();
  root.append(element("div", "rim"));
  for (let at = 0; at < table.size; at++) {
    const [letter, digit] = nameAt(at, at);
    putAt(element("small", at % 2 ? "column beside" : "column", letter), [at, -1]);
    putAt(element("small", at % 2 ? "row beside" : "row", digit), [-1, at]);
  }
  for (const square of Object.keys(table.maze.tiles).filter((name) => name !== "spare")) {
    squares.set(
      square,
      button("square", coordinates(square), () => tapSquare(square)),
    );
    squares.get(square).dataset.square = square;
  }
  for (const [arrow, [across, down]] of Object.entries(table.arrows)) {
    const [column, row] = coordinates(arrow);
    arrows.set(
      arrow,
      button("arrow", [column - across, row - down], () => tapArrow(arrow)),
    );
    arrows.get(arrow).dataset.arrow = arrow;
    arrows.get(arrow).style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
  }
}

/** The squares that an arrow points along. */
function lineOf(table, arrow) {
  const [[column, row], [across, down]] = [coordinates(arrow), table.arrows[arrow]];
  return Array.from({ length: table.size }, (_, step) => nameAt(column + step * across, row + step * down));
}

/** The sides by which a walk enters and leaves a square. */
function sidesWalked(walk, square) {
  const [at, [column, row]] = [walk.indexOf(square), coordinates(square)];
  const beside = { N: [column, row - 1], E: [column + 1, row], S: [column, row + 1], W: [column - 1, row] };
  const neighbours = at < 0 ? [] : [walk[at - 1], walk[at + 1]];
  return Object.keys(beside)
    .filter((side) => neighbours.includes(nameAt(...beside[side])))
    .join("");
}

function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** The spare, wherever it is shown. */
export function spareTile(maze, sides, marked) {
  const [treasure, goal] = [maze.treasures.spare, marked && maze.goals.includes("spare")];
  return element("span", classes({ square: true, goal }), tile(sides), ...(treasure ? [picture(treasure)] : []));
}

/** `maze` is the current one, or a preview of the push at the arrow `tried`. */
export function drawMaze(table, maze, { tried, chosen, marked, look }) {
  const line = tried ? lineOf(table, tried) : [];
  const walk = maze.walks[chosen] ?? [];
  const last = tried ? null : table.last;
  for (const [square, node] of squares) {
    const [sides, treasure, lit] = [maze.tiles[square], maze.treasures[square], square in maze.walks];
    const owner = table.players.find((player) => player.home === square);
    const here = table.players.filter((player) => maze.pawns[player.colour] === square);
    const [path, goal] = [walk.includes(square), marked && maze.goals.includes(square)];
    const trail = !lit && !chosen && last?.walk?.includes(square);
    const [fixed, slid, crowded] = [table.fixed.includes(square), line.includes(square), here.length + !!treasure > 1];
    node.className = classes({ square: true, fixed, slid, lit, path, trail, goal, crowded, chosen: square === chosen });
    if (owner) node.classList.add("home", owner.colour);
    node.style.setProperty("--trail", trail ? `var(--day-${last.colour}-stage)` : "");
    const dotted = path || trail ? sidesWalked(path ? walk : last.walk, square) : lit ? sides : "";
    const item = treasure ?? (owner && !here.length ? "home" : null);
    node.replaceChildren(
      tile(sides, { dotted, bare: !item }),
      ...(item ? [picture(item)] : []),
      ...here
        .sort((one, other) => (other.colour === table.seat) - (one.colour === table.seat))
        .map((player) => pawn(table, player)),
    );
    node.ariaLabel = [square, sides, look.treasures[treasure], ...here.map((player) => player.name)]
      .filter(Boolean)
      .join(", ");
  }
  for (const [arrow, node] of arrows) {
    const [barred, pushed] = [arrow === table.barred, arrow === last?.arrow];
    node.className = `${classes({ arrow: true, barred, pushed, chosen: arrow === tried })} ${pushed ? last.colour : ""}`;
    node.ariaLabel = `${look.words.arrow} ${arrow}`;
    const isExit = arrow === line[line.length - 1];
    node.replaceChildren(isExit ? spareTile(maze, maze.tiles.spare, marked) : element("i", ""));
  }
}

function pawn(table, { colour }) {
  const node = element("span", `pawn ${colour}`, picture(`${colour}-pawn`));
  node.classList.toggle("mine", colour === table.seat);
  return node;
}

/** Animate a line, which is already drawn in its new place, from its old one. Returns how long that takes. */
export function slide(table, arrow) {
  if (reducedMotion.matches) return 0;
  const [across, down] = table.arrows[arrow];
  const frames = [{ transform: `translate(${-100 * across}%, ${-100 * down}%)` }, { transform: "none" }];
  for (const square of lineOf(table, arrow)) squares.get(square).animate(frames, { duration: SLIDE, easing: "ease" });
  return SLIDE;
}

/** As `slide`, for a pawn. Returns when it will have arrived. */
export function walkPawn(colour, walk, delay) {
  if (reducedMotion.matches || walk.length < 2) return delay;
  const end = walk[walk.length - 1];
  const [[column, row], side] = [coordinates(end), squares.get(end).offsetWidth];
  const frames = walk.map(coordinates).map(([x, y]) => ({
    transform: `translate(${(x - column) * side}px, ${(y - row) * side}px)`,
  }));
  const duration = Math.min(PER_SQUARE * walk.length, LONGEST_WALK);
  root.querySelector(`.pawn.${colour}`).animate(frames, { duration, delay, fill: "backwards" });
  return delay + duration;
}
