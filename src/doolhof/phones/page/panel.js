// Draws all of a game but its maze: the banner, the card, the buttons, the candles, the players and the last turns.

import { spareTile } from "./maze.js";
import { byId, classes, element, picture, redraw } from "./pictures.js";
import { mainAction, prompt, spare, state, trying } from "./state.js";
import { muted } from "./storage.js";

const CANDLES_IN_A_ROW = 50;

const largeScreen = matchMedia("(min-width: 900px) and (min-height: 600px)");

const caption = (text) => element("span", classes({ label: true, long: text.length > 9 }), text);
const pawn = (colour) => picture(`${colour}-pawn`, "counter");

export function drawPanel() {
  const { table, look } = state;
  const { seat, step, over, little, team } = table;
  byId("table").className = classes({ watching: !seat, pushing: step === "shift", over, little, together: team });
  drawBanner();
  byId("controls").hidden = Boolean(seat) && !table.mayPlan;
  if (seat) drawControls();
  byId("spare").replaceChildren(spareTile(table.maze, spare()), caption(look.words[seat ? "turn" : "spare"]));
  byId("team").hidden = !team;
  if (team) drawTeam();
  drawPlayers();
  drawHistory();
}

/** The portrait is this phone's player, or else the mover or the winner. The title says whose turn it is. */
function drawBanner() {
  const { banner, seat, step, over, team } = state.table;
  const [before, name, after] = banner.title;
  const shown = state.replayed?.colour ?? banner.colour;
  document.title = `${banner.title.join("")} · Doolhof`;
  const [ending, icon] = team?.burning ? ["won", "together"] : ["lost", "smoke"];
  byId("banner").className = over && team ? ending : `${shown} ${classes({ filled: step || over || !seat })}`;
  byId("portrait").replaceChildren(over && team ? picture(icon) : pawn(over ? shown : (seat ?? shown)));
  const replayed = state.table.players.find((player) => player.colour === state.replayed?.colour);
  const title = replayed
    ? [picture("film"), element("bdi", "", replayed.name)]
    : [element("span", "", before), element("bdi", "", name), element("span", "", after)];
  byId("title").replaceChildren(...(seat && shown !== seat && !over ? [pawn(shown)] : []), ...title);
  byId("prompt").textContent = prompt();
}

function drawControls() {
  const { table, look } = state;
  const [words, { icon, label, request }] = [look.words, mainAction()];
  const staying = table.step === "move" && !trying();
  drawCard();
  drawTool("tip", "tip", words.tip, table.step);
  byId("tip").hidden = !table.tips;
  drawTool("other", staying ? "stay" : "back", staying ? words.stay : words.back, staying || trying());
  drawTool("go", icon, label, request);
}

function drawCard() {
  const { table, covered, look } = state;
  const face = element("span", "face", ...(covered ? [] : table.cards.map((card) => picture(card.picture))));
  face.style.setProperty("--across", Math.ceil(Math.sqrt(table.cards.length)));
  const names = covered ? [look.words.peek] : table.cards.map((card) => card.name);
  byId("card").className = classes({ covered });
  byId("card").setAttribute("aria-label", names.join(", "));
  byId("card").replaceChildren(face, caption(names.length === 1 ? names[0] : ""));
}

function drawTool(id, icon, label, ready) {
  byId(id).replaceChildren(picture(icon, "icon"), caption(label));
  byId(id).disabled = !ready;
}

function drawTeam() {
  const { burning, atStart, smoking, stack, text } = state.table.team;
  const candle = (number) => picture(number < burning ? "candle" : number === burning && smoking ? "smoke" : "stub");
  const rows = Math.ceil(atStart / CANDLES_IN_A_ROW);
  byId("candles").style.setProperty("--across", Math.ceil(atStart / rows));
  byId("candles").setAttribute("aria-label", text);
  redraw(byId("candles"), [burning, atStart, smoking], () => Array.from({ length: atStart }, (_, at) => candle(at)));
  byId("stack").replaceChildren(picture("candle"), `${burning}`, element("span", "left"), `${stack}`);
  const help = trying() ? state.trial.help : state.table.help;
  byId("help").className = classes({ good: help?.good });
  redraw(byId("help"), help, () => {
    if (!help) return [];
    const verdict = help.picture !== "heart" && picture(help.good ? "tick" : "refused");
    return [pawn(help.colour), picture(help.picture), verdict, element("span", "label", help.text)];
  });
}

/** This phone's seat first; at the end of a race, by rank. */
function drawPlayers() {
  const { players, seat, banner, over } = state.table;
  const own = seat && !over ? players.findIndex((player) => player.colour === seat) : 0;
  const ordered = [...players.slice(own), ...players.slice(0, own)].sort((one, other) => one.rank - other.rank);
  byId("players").dataset.count = players.length;
  redraw(byId("players"), [ordered, banner.colour, over, largeScreen.matches], () =>
    ordered.map((player) => playerRow(player, !over && player.colour === banner.colour)),
  );
}

/** Found treasures lie on green, with a tick. Those still to find are purple cards, face up or face down. */
function playerRow({ colour, name, fullName, found, open, hidden, progress, rank, won }, moving) {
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
  return element("li", `${colour} ${classes({ moving, won })}`, counter, who, cards, element("small", "", progress));
}

function drawHistory() {
  const { table, replayed, look } = state;
  byId("turns").replaceChildren(
    ...table.turns.map((turn) =>
      element("li", classes({ replayed: turn === replayed }), pawn(turn.colour), element("span", "", turn.text)),
    ),
  );
  for (const [id, icon] of [
    ["replay", "film"],
    ["sound", muted.get() ? "muted" : "sound"],
    ["leave", "door"],
  ]) {
    byId(id).replaceChildren(picture(icon, "icon"));
    byId(id).setAttribute("aria-label", look.words[id]);
  }
  byId("replay").disabled = !table.turns.length;
  byId("sound").setAttribute("aria-pressed", !muted.get());
}
