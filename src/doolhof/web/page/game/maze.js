// Draws and animates a maze that the game has sent, and reports taps. It has no game rules.

import { byId, classes, element, picture, redraw } from "../pictures.js";
import { banner, help, isCovered, isGoal, shownMaze, state, trying } from "../state.js";

const SLIDE = 400; // milliseconds
const PER_SQUARE = 130;
const LONGEST_WALK = 1100;
const MARGINS = 1.6; // in tiles: the labels, and the arrows on both sides

const root = byId("maze");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// The buttons are reused when the maze is drawn again. A new button would lose a tap that is in progress.
export const squares = new Map();
export const arrows = new Map();

const coordinates = (square) => [square.charCodeAt(0) - 97, square[1] - 1];
const nameAt = (column, row) => String.fromCharCode(97 + column) + (row + 1);

/** The labels are in column and row -2. The arrows are in -1, and at the board's size. */
function putAt(node, [column, row]) {
  node.style.gridArea = `${row + 3} / ${column + 3}`;
  root.append(node);
  return node;
}

/** The largest whole number of pixels for a tile. This is not done in CSS: iOS 15 has no container queries. */
function fit() {
  const side = Math.min(byId("board").clientWidth, byId("board").clientHeight);
  const tile = Math.floor(side / (Math.sqrt(squares.size) + MARGINS));
  root.style.setProperty("--tile", `${tile}px`);
  root.style.setProperty("--side", `${side}px`);
}

new ResizeObserver(fit).observe(byId("board"));

/** Create the buttons for a board of this size, unless they exist already. */
export function layOut(table, tapArrow, tapSquare) {
  if (squares.size === table.size ** 2) return;
  root.replaceChildren(element("div", "rim"));
  root.style.setProperty("--size", table.size);
  squares.clear();
  arrows.clear();
  for (let at = 0; at < table.size; at++) {
    const [letter, digit] = nameAt(at, at);
    putAt(element("small", "column", letter), [at, -2]);
    putAt(element("small", "row", digit), [-2, at]);
  }
  for (const square of Object.keys(table.maze.tiles).filter((name) => name !== "spare")) {
    const node = putAt(element("button", "square"), coordinates(square));
    node.dataset.square = square;
    node.tabIndex = -1; // the arrow keys go here, and Tab passes by
    node.onclick = () => tapSquare(square);
    squares.set(square, node);
  }
  for (const [arrow, [across, down]] of Object.entries(table.arrows)) {
    const [column, row] = coordinates(arrow);
    const node = putAt(element("button", "arrow"), [column - across, row - down]);
    node.dataset.arrow = arrow;
    node.tabIndex = -1;
    node.onclick = () => tapArrow(arrow);
    node.style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
    arrows.set(arrow, node);
  }
  fit();
}

/** The squares that an arrow points along. */
function lineOf(arrow) {
  const [[column, row], [across, down]] = [coordinates(arrow), state.table.arrows[arrow]];
  return Array.from({ length: state.table.size }, (_, step) => nameAt(column + step * across, row + step * down));
}

/** The sides by which a walk enters and leaves a square. */
function sidesWalked(walk, square) {
  const [at, [column, row]] = [walk.indexOf(square), coordinates(square)];
  const beside = { N: [column, row - 1], E: [column + 1, row], S: [column, row + 1], W: [column - 1, row] };
  const neighbours = at < 0 ? [] : [walk[at - 1], walk[at + 1]];
  return Object.keys(beside).filter((side) => neighbours.includes(nameAt(...beside[side])));
}

/** What lies on a place, and how it is marked. In Together, a treasure has its owner's colour. */
function contents(maze, place) {
  const { table, replayed } = state;
  const [treasure, helped] = [maze.treasures[place], help()];
  const goal = !isCovered() && isGoal(maze, place);
  const opened = !replayed && helped?.good && treasure && helped.picture === treasure;
  return {
    treasure,
    goal,
    owner: table.team && table.players.find((player) => player.open.includes(treasure))?.colour,
    starred: opened || (goal && place in maze.walks),
    home: table.players.find((player) => player.home === place)?.colour,
  };
}

function treasureNode({ treasure, home, goal, owner, starred }) {
  if (!treasure && !home) return null;
  return element(
    "span",
    `${classes({ item: true, goal, owned: owner })} ${owner ?? ""}`,
    picture(treasure ?? `${home}-home`),
    owner && picture(owner, "tag"),
    starred && element("span", "stars", ...Array.from({ length: 4 }, () => picture("star"))),
  );
}

/** The spare, wherever it is shown. */
export function spareTile(maze, sides) {
  return element("span", "square art-hedge", picture(sides, "floor"), treasureNode(contents(maze, "spare")));
}

/** Dots repeat what the floor's colour shows, for colour-blind players. Large ones mark a walk. */
function dotsOn(square, maze, path, trail) {
  if (path.includes(square)) return { kind: "path", sides: sidesWalked(path, square) };
  if (square in maze.walks) return { kind: "reach", sides: [...maze.tiles[square]] };
  const walked = trail?.walk?.includes(square) && !path.length;
  return walked ? { kind: `trail ${trail.colour}`, sides: sidesWalked(trail.walk, square) } : null;
}

export function drawMaze() {
  const { table, plan, replayed, look } = state;
  const [maze, tried] = [shownMaze(), trying() && state.trial.push.split(" ")[0]];
  const line = tried ? lineOf(tried) : [];
  const path = maze.walks[plan.square] ?? [];
  const trail = replayed ?? (tried ? null : table.last);
  // The pawn that stands out is the phone's own, or for a watcher the mover's.
  const own = replayed?.colour ?? table.seat ?? banner().colour;
  for (const [square, node] of squares) {
    const [sides, lit, chosen] = [maze.tiles[square], square in maze.walks, square === path[path.length - 1]];
    const [item, dots] = [contents(maze, square), dotsOn(square, maze, path, trail)];
    const here = table.players.filter((player) => maze.pawns[player.colour] === square);
    const pawns = here.map((player) => player.colour).sort((one, other) => (other === own) - (one === own));
    const [mine, slid] = [pawns[0] === own, line.includes(square)];
    const walls = mine ? own : table.fixed.includes(square) ? "art-stone" : slid ? "art-slid" : "art-hedge";
    node.className = `${classes({ square: true, lit, slid, chosen, mine, occupied: here.length })} ${walls}`;
    redraw(node, [sides, lit, chosen, item, dots, pawns], () => [
      picture(lit ? `${sides}-lit` : sides, "floor"),
      dots && element("span", `dots ${dots.kind}`, ...[...dots.sides, "middle"].map((side) => element("i", side))),
      treasureNode(item),
      ...pawns.map((colour, number) => picture(`${colour}-pawn`, `pawn pawn-${number} ${colour}`)),
      chosen && picture("cursor", "cursor"),
    ]);
    const about = [
      square,
      sides,
      look.treasures[item.treasure],
      ...here.map((player) => player.name),
      lit && look.words.lit,
    ];
    node.setAttribute("aria-label", about.filter(Boolean).join(", "));
  }
  drawArrows(maze, table.seat ? tried : plan.arrow, line[line.length - 1]);
}

/** An arrow shows the pawn of each player who has pushed there since this seat's turn, also during a try. */
function drawArrows(maze, chosen, exit) {
  const { table, replayed, look } = state;
  const turns = replayed ? [replayed] : [...table.turns, ...(table.last?.walk === null ? [table.last] : [])];
  for (const [arrow, node] of arrows) {
    const pushers = turns.filter((turn) => turn.arrow === arrow).map((turn) => turn.colour);
    node.className = classes({ arrow: true, barred: arrow === table.barred && !replayed, chosen: arrow === chosen });
    node.setAttribute("aria-label", `${look.words.arrow} ${arrow}`);
    node.replaceChildren(
      arrow === exit ? spareTile(maze, maze.tiles.spare) : element("i", ""),
      element("span", "pushers", ...pushers.map((colour) => picture(`${colour}-pawn`))),
    );
  }
}

/** Animate a line, which is already drawn in its new place, from its old one. Returns how long that takes. */
export function slide(arrow) {
  if (reducedMotion.matches) return 0;
  const [across, down] = state.table.arrows[arrow];
  const frames = [{ transform: `translate(${-100 * across}%, ${-100 * down}%)` }, { transform: "none" }];
  for (const square of lineOf(arrow)) squares.get(square).animate(frames, { duration: SLIDE, easing: "ease" });
  return SLIDE;
}

/** As `slide`, for a pawn. Returns when it will have arrived. */
export function walkPawn({ colour, walk }, delay) {
  if (reducedMotion.matches || walk.length < 2) return delay;
  const end = squares.get(walk[walk.length - 1]);
  const [[column, row], side] = [coordinates(end.dataset.square), end.offsetWidth];
  const frames = walk.map(coordinates).map(([x, y]) => ({
    transform: `translate(${(x - column) * side}px, ${(y - row) * side}px)`,
  }));
  const duration = Math.min(PER_SQUARE * walk.length, LONGEST_WALK);
  end.querySelector(`.pawn.${colour}`).animate(frames, { duration, delay, fill: "backwards" });
  return delay + duration;
}
