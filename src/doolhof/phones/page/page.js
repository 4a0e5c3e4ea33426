// The page's main script: handles the game's messages, keeps what the player has chosen, and sends their taps.

import { connect, stored } from "./connection.js";
import { drawMaze, layOut, slide, spareTile, walkPawn } from "./maze.js";
import { byId, celebrate, drawBanner, drawCard, drawLobby, drawPlayers, drawTool, notice } from "./panel.js";
import { applyLook, element, picture } from "./pictures.js";

const TAP_GUARD = 500; // milliseconds after a change in which a tap plays nothing, since it was meant for the old position
const OFFLINE_DELAY = 700; // milliseconds before a dropped connection is mentioned

let look = null; // pictures, colours and words
let table = null; // the game as this seat may know it
let plan = {}; // not played yet: an arrow, the spare as it is turned, a square, and the maze after that push
let tip = "";
let covered = stored("covered") === "true";
let changedAt = -Infinity;
let offlineTimer = null;

const send = connect((message) => {
  for (const [kind, body] of Object.entries(message)) handlers[kind]?.(body);
});

const handlers = {
  look(sent) {
    look = sent;
    applyLook(look);
    document.documentElement.lang = look.language;
    document.querySelector("meta[name=theme-color]").content = look.colours.page;
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
  },

  lobby(lobby) {
    table = null;
    show("lobby");
    drawLobby(lobby, (colour) => send({ sit: colour }));
  },

  table(sent) {
    const before = table;
    table = sent;
    if (before?.position !== table.position) {
      // A walk leaves the maze as it was, so a push that was tried during it can still be played.
      const keepPlan = before?.step === null && before.barred === table.barred && sameTiles(before.maze, table.maze);
      plan = keepPlan ? { arrow: plan.arrow, tile: plan.tile } : {};
      tip = "";
      byId("notice").hidden = true;
      changedAt = performance.now();
    }
    show("table");
    layOut(table, tapArrow, tapSquare);
    tryPush();
    if (before && before.position !== table.position) animate(before);
  },

  trial({ position, push, maze }) {
    if (position !== table?.position || push !== plannedPush()) return;
    const fresh = plan.shown !== plan.arrow;
    plan = { ...plan, maze, push, shown: plan.arrow };
    draw();
    if (fresh) slide(table, plan.arrow);
  },

  tip({ position, text, arrow, tile, square }) {
    if (position !== table?.position) return;
    plan = { ...plan, arrow, tile, square };
    tip = text;
    tryPush();
  },

  notice,
  refused: notice,

  offline() {
    offlineTimer ??= setTimeout(() => showOffline(look?.words.offline ?? "…"), OFFLINE_DELAY);
  },

  closed() {
    clearTimeout(offlineTimer);
    if (!look) return location.reload(); // no words have arrived yet, but the server's 404 page explains it
    byId("offline").hidden = true;
    handlers.lobby({ heading: look.words.closed, seats: [] });
  },
};

function showOffline(text) {
  byId("offline").textContent = text;
  byId("offline").hidden = false;
}

function show(name) {
  for (const id of ["lobby", "table"]) byId(id).hidden = id !== name;
}

const sameTiles = (one, other) => JSON.stringify(one.tiles) === JSON.stringify(other.tiles);
const spare = () => plan.tile ?? table.spares[0];
const plannedPush = () => `${plan.arrow} ${spare()}`;
const shown = () => (plan.arrow && plan.maze) || table.maze;
const trying = () => shown() !== table.maze;
const mayWalk = () => table.step === (trying() ? "shift" : "move");

function ask(what) {
  if (!send({ seat: table.seat, position: table.position, ...what })) showOffline(look.words.offline);
}

function play(what) {
  if (performance.now() - changedAt < TAP_GUARD) return notice(look.words.late);
  ask(what);
}

function tryPush() {
  if (plan.arrow) ask({ try: plannedPush() });
  draw();
}

function tapArrow(arrow) {
  if (table.over) return;
  if (arrow === table.barred) return notice(look.words.barred);
  if (arrow === plan.arrow) return turnSpare();
  plan = { ...plan, arrow, square: null };
  tip = "";
  tryPush();
}

function turnSpare() {
  plan = { ...plan, tile: table.spares[(table.spares.indexOf(spare()) + 1) % table.spares.length], square: null };
  tip = "";
  tryPush();
}

function tapSquare(square) {
  if (!trying() && table.step !== "move") return square in table.arrows ? tapArrow(square) : notice(prompt());
  if (!(square in shown().walks)) return notice(look.words.noCorridor);
  // Children tap their own animal for fun, so only the big button stays.
  if (square === plan.square && mayWalk() && square !== shown().pawns[table.seat]) return playMainAction();
  plan.square = square;
  draw();
}

/** What the large button would do: its icon, its words, and what it sends if it can be pressed. */
function mainAction() {
  const [words, own] = [look.words, shown().pawns[table.seat]];
  if (table.step === "move" && !trying()) {
    const square = Object.keys(table.maze.walks).length === 1 ? own : plan.square;
    return square === own ? ["stay", words.stay, { walk: own }] : ["walk", words.walk, square && { walk: square }];
  }
  if (!mayWalk()) return ["push", words.push, null];
  if (!plan.square) return ["push", words.push, { push: plannedPush() }];
  const turn = { push: `${plannedPush()} ${plan.square}` };
  return plan.square === own ? ["stay", words.pushAndStay, turn] : ["walk", words.pushAndWalk, turn];
}

function playMainAction() {
  const [, , what] = mainAction();
  if (what && (!trying() || plan.push === plannedPush())) play(what); // never a push that is not on show yet
}

function prompt() {
  const words = look.words;
  if (table.over) return words.over;
  if (tip) return tip;
  if (trying() && !mayWalk()) return words.trying;
  if (!table.step) return table.waiting;
  if (plan.square) return words.toConfirm;
  if (Object.keys(shown().walks).length === 1) return trying() ? words.shutIn : words.toStay;
  return table.step === "move" ? words.toWalk : trying() ? words.toChoose : words.toPush;
}

function draw() {
  const words = look.words;
  const [icon, label, what] = mainAction();
  const staying = table.step === "move" && !trying();
  byId("table").classList.toggle("pushing", table.step === "shift");
  byId("table").classList.toggle("over", table.over);
  document.title = `${table.banner.title} · Doolhof`;
  drawBanner(table, prompt());
  drawMaze(table, shown(), { tried: trying() && plan.shown, chosen: plan.square, marked: !covered, look });
  drawCard(table, covered, words);
  byId("spare").replaceChildren(spareTile(table.maze, spare(), !covered), element("span", "label", words.turn));
  drawTool("tip", "tip", words.tip, table.step && table.tips);
  drawTool("other", staying ? "stay" : "back", staying ? words.stay : words.back, staying || trying());
  drawTool("go", icon, label, what);
  drawPlayers(table, look.treasures);
  if (table.little && table.step) pointAtNextTap(what);
}

/** For a child who cannot read: a hand at what to tap next. It waits a while before it suggests a tip. */
function pointAtNextTap(playable) {
  const treasure = shown().goals.find((goal) => goal in shown().walks);
  const first = !trying() && table.step === "shift" && (table.last?.number ?? 0) < table.players.length;
  const arrow = first && Object.keys(table.arrows).find((each) => each !== table.barred);
  let target = "#tip";
  if (playable && (plan.square || playable.walk)) target = "#go";
  else if (treasure && mayWalk()) target = `[data-square=${treasure}]`;
  else if (arrow) target = `[data-arrow=${arrow}]`;
  document.querySelector(target).append(element("span", "hand", picture("hand")));
}

/** Animate the change from `before`, if that was only one action or one whole turn ago. */
function animate(before) {
  const [was, last] = [before.last, table.last];
  if (table.step && !before.step && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  const pushing = last?.number === (was?.number ?? 0) + 1;
  const walking = last?.walk && (pushing || (last.number === was?.number && !was.walk));
  let delay = pushing && !(before.step && last.colour === table.seat) ? slide(table, last.arrow) : 0;
  if (!walking) return;
  delay = walkPawn(last.colour, last.walk, delay);
  if (table.over) setTimeout(celebrate, delay, table.banner.colour, table.banner.title);
  else if (last.found)
    setTimeout(last.colour === table.seat ? () => celebrate(last.found, last.text) : () => notice(last.text), delay);
}

byId("card").onclick = () => {
  covered = !covered && !table.little; // a child would lose the marks by accident
  stored("covered", covered);
  if (covered && tip) [plan, tip] = [{}, ""]; // the tip's path would give away the treasure
  draw();
};
byId("spare").onclick = turnSpare;
byId("tip").onclick = () => ask({ tip: true });
byId("go").onclick = playMainAction;
byId("other").onclick = () => {
  // "Stay" only chooses, since it takes the place of "back" and may be tapped for that.
  plan = trying() ? { tile: plan.tile } : { square: table.maze.pawns[table.seat] };
  tip = "";
  draw();
};
