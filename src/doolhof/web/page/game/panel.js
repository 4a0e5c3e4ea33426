// Draws all of a game but its maze: the banner, the card, the buttons, the candles, the players and the last turns.

import { byId, classes, element, fitNames, layered, nameNode, picture, redraw } from "../pictures.js";
import {
  banner,
  cardSeat,
  help,
  isCovered,
  isSecret,
  mainAction,
  mustHold,
  prompt,
  spare,
  state,
  trying,
} from "../state.js";
import { muted } from "../storage.js";
import { spareTile } from "./maze.js";

const CANDLES_IN_A_ROW = 50;
const CARDS_IN_HALF_A_ROW = 6;
const FACE_UP_IN_A_ROW = 12;
const END_GUARD = 2500; // milliseconds after the end in which its buttons do nothing: a tap was meant for the game
const LESSON_GUARD = 700;

let guardTimer = null;

const caption = (text) => element("span", classes({ label: true, long: text.length > 9 }), text);
const pawn = (colour) => picture(`${colour}-pawn`, "counter");

export function drawPanel() {
  const { table, look } = state;
  const { seat, shared, step, over, little, team, exercise } = table;
  const watching = !seat && !shared;
  byId("table").className = classes({
    watching,
    shared,
    pushing: step === "shift",
    over,
    little,
    exercise,
    together: team,
    chase: table.faceUp.length,
  });
  drawBanner();
  byId("controls").hidden = over || Boolean(seat && !shared && !table.mayPlan);
  if (!watching) drawControls();
  byId("spare").replaceChildren(spareTile(table.maze, spare()), caption(look.words[table.mayPlan ? "turn" : "spare"]));
  byId("spare").className = classes({ turns: table.mayPlan });
  drawTask();
  drawNext();
  byId("team").hidden = !team;
  if (team) drawTeam();
  drawFaceUp();
  drawPlayers();
  drawHistory();
  fitNames(byId("table"));
}

addEventListener("resize", () => fitNames(byId("table")));

/** Only a change, or a screen reader would say it again. */
function say(id, text) {
  if (byId(id).textContent !== (text ?? "")) byId(id).textContent = text;
}

/** Pressing and holding this node shows the card, if that is a secret which this screen may show now. */
function holds(node, may = true) {
  node.toggleAttribute("data-holds", may && mustHold());
  return node;
}

/** The portrait is this page's player, or else the mover or the winner. The title says whose turn it is. */
function drawBanner() {
  const { seat, step, passing, over, team } = state.table;
  const [before, name, after] = banner().title;
  const shown = state.replayed?.colour ?? banner().colour;
  document.title = `${banner().title.join("")} · Doolhof`;
  const [ending, icon] = team?.burning ? ["won", "together"] : ["lost", "smoke"];
  const filled = step || passing || over || !seat;
  byId("banner").className = over && team ? ending : `${shown} ${classes({ filled })}`;
  holds(byId("portrait"), seat === cardSeat()).replaceChildren(
    over && team ? picture(icon) : pawn(over ? shown : (seat ?? shown)),
  );
  const replayed = state.table.players.find((player) => player.colour === state.replayed?.colour);
  const shortName = state.table.players.find((player) => player.colour === banner().colour).name;
  const title = replayed
    ? [picture("film"), nameNode(replayed.fullName, replayed.name)]
    : [element("span", "", before), name && nameNode(name, shortName), element("span", "", after)];
  const mover = seat && shown !== seat && !over && pawn(shown);
  redraw(byId("title"), [banner().title, replayed?.colour, shown, Boolean(mover)], () => [mover, ...title]);
  say("prompt", prompt());
}

function drawControls() {
  const { table, look, connected } = state;
  const [words, { icon, label, request }] = [look.words, mainAction()];
  const hasPushed = table.step === "move";
  drawCard();
  drawTool("tip", "tip", words.tip, table.step);
  byId("tip").hidden = !table.tips;
  if (hasPushed && icon !== "stay") drawTool("other", "stay", words.stay, true);
  else drawTool("other", "back", words.back, hasPushed ? state.plan.square : table.seat && trying());
  byId("other").value = hasPushed && icon !== "stay" ? "stay" : "back";
  drawTool("go", icon, label, request && connected && !state.held?.hasTip);
}

/** On a shared screen, the back of a card has its owner's picture. A card that is shut has no back. */
function drawCard() {
  const { table, held, look, lentTo } = state;
  const cards = isCovered() || (lentTo && !held) ? [] : (held ?? table).cards;
  const card = holds(byId("card"));
  const [covered, shut] = [isCovered() || (table.shared && !cards.length), table.shut && !lentTo];
  const back = covered && table.shared && pawn(cardSeat() ?? banner().colour);
  const face = element("span", "face", back, ...cards.map((each) => picture(each.picture)));
  face.style.setProperty("--across", Math.ceil(Math.sqrt(cards.length || 1)));
  const howToSee = mustHold() ? look.words.hold : isCovered() ? look.words.peek : "";
  const names = covered ? [howToSee] : cards.map((each) => each.name);
  card.className = held ? `held ${held.seat}` : classes({ covered, shut });
  card.setAttribute("aria-label", [look.words.card, ...names].join(", "));
  card.replaceChildren(face, caption(names.length === 1 ? names[0] : ""));
  say("card-in-words", held || state.isUncovered ? names.join(", ") : "");
}

function drawTask() {
  const { task, stars, prize } = state.table;
  const star = (_, number) => picture("star", classes({ missed: number >= stars }));
  redraw(byId("task"), [task, stars, prize], () => [
    prize && layered(prize),
    stars >= 0 && stars !== null && element("div", "", ...Array.from({ length: 3 }, star)),
    task,
  ]);
}

function drawNext() {
  const { next, over, exercise } = state.table;
  byId("next").hidden = !next.length;
  redraw(byId("next"), next, () =>
    next.map(({ key, label, pictures }) => {
      const button = element("button", "", picture(pictures[0], "icon"), label);
      button.dataset.key = key;
      return button;
    }),
  );
  const wait = over ? state.changedAt + (exercise ? LESSON_GUARD : END_GUARD) - performance.now() : 0;
  for (const button of byId("next").children) button.disabled = wait > 0;
  clearTimeout(guardTimer);
  if (wait > 0) guardTimer = setTimeout(() => state.table && drawNext(), wait);
}

function drawTool(id, icon, label, ready) {
  byId(id).replaceChildren(picture(icon, "icon"), caption(label));
  byId(id).disabled = !ready;
}

function drawTeam() {
  const { burning, atStart, smoking, stack, text, rule } = state.table.team;
  const candle = (number) => picture(number < burning ? "candle" : number === burning && smoking ? "smoke" : "stub");
  const rows = Math.ceil(atStart / CANDLES_IN_A_ROW);
  byId("candles").style.setProperty("--across", Math.ceil(atStart / rows));
  byId("candles").setAttribute("aria-label", text);
  redraw(byId("candles"), [burning, atStart, smoking], () => Array.from({ length: atStart }, (_, at) => candle(at)));
  byId("stack").replaceChildren(picture("candle"), `${burning}`, element("span", "left"), `${stack}`);
  byId("rule").textContent = rule;
  byId("rule").className = classes({ last: burning === 1 });
  const helped = help();
  byId("help").className = classes({ good: helped?.good });
  redraw(byId("help"), helped, () => {
    if (!helped) return [];
    const verdict = helped.picture !== "heart" && picture(helped.good ? "tick" : "refused");
    return [pawn(helped.colour), picture(helped.picture), verdict, element("span", "label", helped.text)];
  });
}

/** In Chase. They shrink, and then take a second row, as there come more. */
function drawFaceUp() {
  const { faceUp } = state.table;
  const node = byId("face-up");
  node.hidden = !faceUp.length;
  node.style.setProperty("--rows", faceUp.length > FACE_UP_IN_A_ROW ? 2 : 1);
  node.style.setProperty("--across", Math.ceil(faceUp.length / (faceUp.length > FACE_UP_IN_A_ROW ? 2 : 1)));
  node.setAttribute("aria-label", faceUp.map((treasure) => state.look.treasures[treasure]).join(", "));
  redraw(node, faceUp, () => faceUp.map((treasure) => element("span", "", picture(treasure))));
}

/** A phone's own seat first; at the end of a race, by rank. On a shared screen, each keeps its place. */
function drawPlayers() {
  const { players, seat, shared, over } = state.table;
  const own = seat && !shared && !over ? players.findIndex((player) => player.colour === seat) : 0;
  const ordered = [...players.slice(own), ...players.slice(0, own)].sort((one, other) => one.rank - other.rank);
  const hasLongStack = players.some((each) => each.found.length + each.open.length + each.hidden > CARDS_IN_HALF_A_ROW);
  byId("players").className = classes({ "one-column": players.length === 1 || (players.length === 2 && hasLongStack) });
  redraw(byId("players"), [ordered, banner().colour, over, ordered.map(isSecret), state.look.language], () =>
    ordered.map((player) => playerRow(player, !over && player.colour === banner().colour)),
  );
}

/** Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down. */
function playerRow(player, moving) {
  const { colour, name, fullName, found, open, hidden, secret, progress, rank, won, away, offline } = player;
  const { words, treasures } = state.look;
  const cards = element(
    "div",
    "cards",
    ...found.map((treasure) => element("span", "found", picture(treasure), picture("tick", "tick"))),
    ...open.map((treasure) => element("span", "open", picture(treasure))),
    ...Array.from({ length: hidden }, () => element("span", secret ? "left" : "to-take")),
  );
  cards.setAttribute("role", "img");
  cards.setAttribute("aria-label", [progress, ...open.map((treasure) => treasures[treasure])].join(", "));
  const counter = element(
    isSecret(player) ? "button" : "span",
    "portrait",
    pawn(colour),
    won && picture("crown", "crown"),
  );
  if (isSecret(player)) {
    counter.dataset.seat = colour;
    counter.setAttribute("aria-label", `${words.card}, ${fullName}`);
  }
  const who = element("div", "who", rank && element("span", "", `${rank}.`), nameNode(fullName, name));
  if (away) who.append(element("span", "away", picture("robot"), words.away));
  if (offline) who.append(element("span", "away", words.offline));
  return element("li", `${colour} ${classes({ moving, won })}`, counter, who, cards, element("small", "", progress));
}

function drawHistory() {
  const { table, replayed, look } = state;
  say("warning", table.warning);
  say("notes", table.notes.join(" "));
  say("aim", table.aim);
  say("news", table.news);
  byId("rules").setAttribute("aria-label", look.words.help);
  byId("turns").replaceChildren(
    ...table.turns.map((turn) =>
      element("li", classes({ replayed: turn === replayed }), pawn(turn.colour), element("span", "", turn.text)),
    ),
  );
  for (const [id, icon, label] of [
    ["take-back", "back", look.words.takeBack],
    ["replay", "film", look.words.replay],
    ["sound", muted.get() ? "muted" : "sound", look.words.sound],
    ["door", "door", look.words.door],
  ]) {
    byId(id).replaceChildren(picture(icon, "icon"));
    byId(id).setAttribute("aria-label", label);
    byId(id).title = label;
  }
  byId("take-back").hidden = !table.shared;
  byId("take-back").disabled = !table.canTakeBack;
  byId("replay").disabled = !table.turns.length;
  byId("sound").setAttribute("aria-pressed", !muted.get());
}
