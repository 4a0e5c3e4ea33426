// Draws all of a game but its maze: the banner, the card, the buttons, the candles, the players and the last turns.

import { spareTile } from "./maze.js";
import { byId, classes, element, picture, redraw } from "./pictures.js";
import { banner, help, mainAction, mustHold, prompt, spare, state, trying } from "./state.js";
import { muted } from "./storage.js";

const CANDLES_IN_A_ROW = 50;
const CARDS_IN_HALF_A_ROW = 6;
const NEXT_ICONS = { sameMaze: "again", rematch: "maze", playOn: "play" };

const largeScreen = matchMedia("(min-width: 700px) and (min-height: 600px)");

const caption = (text) => element("span", classes({ label: true, long: text.length > 9 }), text);
const pawn = (colour) => picture(`${colour}-pawn`, "counter");

export function drawPanel() {
  const { table, look } = state;
  const { seat, shared, step, over, little, team } = table;
  const watching = !seat && !shared;
  byId("table").className = classes({ watching, shared, pushing: step === "shift", over, little, together: team });
  drawBanner();
  byId("controls").hidden = over || Boolean(seat && !shared && !table.mayPlan);
  if (!watching) drawControls();
  byId("spare").replaceChildren(spareTile(table.maze, spare()), caption(look.words[table.mayPlan ? "turn" : "spare"]));
  byId("spare").className = classes({ turns: table.mayPlan });
  drawNext();
  byId("team").hidden = !team;
  if (team) drawTeam();
  drawPlayers();
  byId("warning").textContent = table.warning;
  drawHistory();
}

/** Pressing and holding this node shows that player's card, if it is a secret that this screen may show. */
function holds(node, colour) {
  const player = state.table.players.find((each) => each.colour === colour);
  if (player && mustHold(player)) node.dataset.holds = colour;
  else delete node.dataset.holds;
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
  holds(byId("portrait"), seat).replaceChildren(over && team ? picture(icon) : pawn(over ? shown : (seat ?? shown)));
  const replayed = state.table.players.find((player) => player.colour === state.replayed?.colour);
  const title = replayed
    ? [picture("film"), element("bdi", "", replayed.name)]
    : [element("span", "", before), element("bdi", "", name), element("span", "", after)];
  byId("title").replaceChildren(...(seat && shown !== seat && !over ? [pawn(shown)] : []), ...title);
  byId("prompt").textContent = prompt();
}

function drawControls() {
  const { table, look, connected } = state;
  const [words, { icon, label, request }] = [look.words, mainAction()];
  const staying = table.step === "move" && !trying();
  const hasChosenToStay = state.plan.square === table.maze.pawns[table.seat];
  drawCard();
  drawTool("tip", "tip", words.tip, table.step);
  byId("tip").hidden = !table.tips;
  drawTool(
    "other",
    staying ? "stay" : "back",
    staying ? words.stay : words.back,
    staying ? !hasChosenToStay : table.seat && trying(),
  );
  drawTool("go", icon, label, request && connected && !state.held?.hasTip);
}

/** On a shared screen, the back of a card has the picture of whoever is to play. */
function drawCard() {
  const { table, held, look } = state;
  const cards = state.covered ? [] : (held ?? table).cards;
  const card = holds(byId("card"), table.seat);
  const covered = state.covered || (table.shared && !cards.length);
  const back = covered && table.shared && pawn(banner().colour);
  const face = element("span", "face", back, ...cards.map((each) => picture(each.picture)));
  face.style.setProperty("--across", Math.ceil(Math.sqrt(cards.length || 1)));
  const howToSee = card.dataset.holds ? look.words.hold : state.covered ? look.words.peek : "";
  const names = covered ? [howToSee] : cards.map((each) => each.name);
  card.className = held ? `held ${held.seat}` : classes({ covered });
  card.setAttribute("aria-label", names.join(", "));
  card.replaceChildren(face, caption(names.length === 1 ? names[0] : ""));
}

function drawNext() {
  const choices = state.table.next;
  byId("next").hidden = !choices.length;
  redraw(byId("next"), choices, () =>
    choices.map(({ choice, label }) => {
      const button = element("button", "", picture(NEXT_ICONS[choice], "icon"), label);
      return Object.assign(button, { value: choice });
    }),
  );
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

/** A phone's own seat first; at the end of a race, by rank. On a shared screen, each keeps its place. */
function drawPlayers() {
  const { players, seat, shared, over } = state.table;
  const own = seat && !shared && !over ? players.findIndex((player) => player.colour === seat) : 0;
  const ordered = [...players.slice(own), ...players.slice(0, own)].sort((one, other) => one.rank - other.rank);
  const hasLongStack = players.some((each) => each.found.length + each.open.length + each.hidden > CARDS_IN_HALF_A_ROW);
  byId("players").className = classes({ "one-column": players.length === 1 || (players.length === 2 && hasLongStack) });
  redraw(byId("players"), [ordered, banner().colour, over, largeScreen.matches], () =>
    ordered.map((player) => playerRow(player, !over && player.colour === banner().colour)),
  );
  for (const [number, { colour }] of ordered.entries()) holds(byId("players").children[number], colour);
}

/** Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down. */
function playerRow({ colour, name, fullName, found, open, hidden, progress, rank, won, away }, moving) {
  const cards = element(
    "div",
    "cards",
    ...found.map((treasure) => element("span", "found", picture(treasure), picture("tick", "tick"))),
    ...open.map((treasure) => element("span", "open", picture(treasure))),
    ...Array.from({ length: hidden }, () => element("span", "left")),
  );
  cards.setAttribute("role", "img");
  cards.setAttribute("aria-label", found.map((treasure) => state.look.treasures[treasure]).join(", "));
  const counter = element("span", "portrait", pawn(colour), won && picture("crown", "crown"));
  const shownName = largeScreen.matches ? fullName : name;
  const who = element("div", "who", rank && element("span", "", `${rank}.`), element("bdi", "", shownName));
  if (away) who.append(element("span", "away", picture("robot"), state.look.words.away));
  return element("li", `${colour} ${classes({ moving, won })}`, counter, who, cards, element("small", "", progress));
}

function drawHistory() {
  const { table, replayed, look } = state;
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
