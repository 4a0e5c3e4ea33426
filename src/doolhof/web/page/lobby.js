// The first page: the seats to choose from, Share this screen, and Just watch.

import { openDoor } from "./door.js";
import { ask, refuse } from "./overlays.js";
import { byId, element, picture, redraw } from "./pictures.js";
import { namedTreasure } from "./questions.js";
import { send, state } from "./state.js";
import { watching } from "./storage.js";

const PARADE = ["crown", "dragon", "gem", "owl", "key"];

let leftOut = null; // while the players of a shared screen are being chosen: the colours that will not be on it
let choosingFor = null; // the game

const freeColours = () => (state.lobby?.seats ?? []).filter((seat) => seat.free).map((seat) => seat.colour);
const computers = () => state.lobby.seats.filter((seat) => seat.badge === "robot").map((seat) => seat.colour);
const sharers = () => freeColours().filter((colour) => leftOut && !leftOut.has(colour));

function seatButton({ colour, name, badge }) {
  const children = [
    picture(`${colour}-pawn`),
    element("bdi", "", name),
    badge && picture(badge, "badge"),
    picture("tick", "ticked"),
  ];
  return element("button", `seat ${colour}`, ...children);
}

export function drawLobby() {
  const { heading, seats, game, treasures, mayWatch, mayShare, door, connect } = state.lobby;
  const words = state.look?.words;
  if (game !== choosingFor || !freeColours().length) leftOut = null;
  byId("parade").className = treasures ? "to-compare" : "";
  redraw(
    byId("parade"),
    [treasures, Boolean(state.look)],
    () => treasures?.map(namedTreasure) ?? (state.look ? PARADE : []).map((name) => picture(name)),
  );
  byId("heading").textContent = leftOut ? words.whoShares : heading;
  const people = seats.map(({ colour, name, badge }) => ({ colour, name, badge }));
  redraw(byId("seats"), people, () => people.map(seatButton));
  seats.forEach((seat, number) => {
    const button = byId("seats").children[number];
    button.classList.toggle("taken", !seat.free);
    if (leftOut) button.setAttribute("aria-pressed", sharers().includes(seat.colour));
    else button.removeAttribute("aria-pressed");
    button.onclick = () => tapSeat(seat);
  });
  drawButton("share", "together", words?.share, !leftOut && (mayShare || freeColours().length));
  drawButton("watch", "eye", words?.watch, !leftOut && !watching.get() && mayWatch);
  drawButton("not-shared", "back", words?.back, leftOut);
  drawButton("start", "play", words?.start, leftOut);
  drawButton("lobby-door", "door", words?.door, !leftOut && door?.length);
  drawButton("connect", null, connect, connect);
  byId("start").disabled = !sharers().length;
}

function drawButton(id, icon, label, shown) {
  byId(id).hidden = !shown;
  if (shown) byId(id).replaceChildren(icon ? picture(icon) : "", label);
}

/** No seat is asked for until the player has said that it is theirs, so a wrong tap shows no card. */
function tapSeat({ colour, free, question, taken }) {
  const game = state.lobby.game;
  if (!free) return refuse(taken);
  if (leftOut) {
    if (!leftOut.delete(colour)) leftOut.add(colour);
    return drawLobby();
  }
  if (!question) return send({ join: colour });
  ask(`${colour}-pawn`, [question], {
    yes: () => send({ sit: colour, game }),
    holds: () => state.lobby?.game === game && freeColours().includes(colour),
  });
}

function chooseSharers(choosing) {
  [leftOut, choosingFor] = [choosing ? new Set(computers()) : null, state.lobby.game];
  drawLobby();
}

export function leaveLobby() {
  [state.lobby, leftOut] = [null, null];
}

byId("share").onclick = () => (state.lobby.mayShare ? send({ shareScreen: true }) : chooseSharers(true));
byId("lobby-door").onclick = () => openDoor(state.lobby.door);
byId("not-shared").onclick = () => chooseSharers(false);
byId("start").onclick = () => send({ share: sharers(), game: state.lobby.game }) && chooseSharers(false);
byId("watch").onclick = () => send({ watch: true }) && watching.set("yes");
