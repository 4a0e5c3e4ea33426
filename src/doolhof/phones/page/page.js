// The page's main script: connects to the game, and handles each kind of message from it.

import { connect } from "./connection.js";
import { pointHand } from "./hand.js";
import { drawEmptyLobby, drawLobby } from "./lobby.js";
import { layOut, slide } from "./maze.js";
import { closeQuestion, notice, refuse } from "./overlays.js";
import { applyLook, byId } from "./pictures.js";
import { draw, showChange, stopShowing } from "./show.js";
import { plannedPush, state, tilesKey, troubleWords, trying } from "./state.js";
import { coveredSeat } from "./storage.js";
import { choose, listenForTaps, request, tapArrow, tapSquare } from "./taps.js";
import "./touch.js";

const OFFLINE_DELAY = 700; // milliseconds before a dropped connection is mentioned

let offlineTimer = null;

const handlers = {
  look(look) {
    state.look = look;
    applyLook(look);
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
  },

  lobby(lobby) {
    leaveTable();
    if (lobby.seats.length) coveredSeat.set(""); // this phone has no seat now
    drawLobby(lobby, state.look.words, send);
  },

  table(table) {
    const before = state.table;
    const changed = before?.position !== table.position;
    state.table = table;
    state.covered = Boolean(table.secret) && coveredSeat.get() === table.seat;
    if (!before) showPage("table");
    layOut(table, tapArrow, tapSquare);
    if (changed) forgetPosition(before);
    if (changed && before) showChange(before);
    else draw();
    if (state.chosenPlan && (changed || !state.trial)) request({ again: state.chosenPlan.turn });
  },

  trial(trial) {
    if (trial.position !== state.table?.position || trial.push !== plannedPush()) return;
    const wasShown = trying() && state.trial.push.startsWith(state.plan.arrow);
    state.trial = trial;
    draw();
    if (trying() && !wasShown) slide(state.plan.arrow);
  },

  /** The plan on a new position. It has no maze if its arrow is barred. */
  again({ position, arrow, tile, square, text, ...trial }) {
    if (position !== state.table?.position || !state.chosenPlan || state.trial) return;
    state.plan = { arrow, tile, square };
    state.trial = arrow && trial;
    state.note = state.chosenPlan.tiles === tilesKey(state.table.maze) ? "" : text;
    if (!state.planIsHidden) draw();
  },

  tip({ position, text, arrow, tile, square }) {
    if (position !== state.table?.position) return;
    stopShowing();
    choose({ arrow, tile, square }, text);
  },

  refused(text) {
    state.sentAt = null;
    refuse(text);
  },

  notice,
};

const send = connect((message) => {
  for (const [kind, body] of Object.entries(message)) handlers[kind]?.(body);
}, showTrouble);

listenForTaps(send);

/** Only a plan that was made in another player's turn of this game is kept, to be tried again. */
function forgetPosition(before) {
  const { table, chosenPlan, sentAt } = state;
  const keepsPlan = before && !before.step && table.mayPlan && table.last && table.step !== "move";
  stopShowing();
  Object.assign(state, { plan: {}, trial: null, note: "", chosenPlan: keepsPlan ? chosenPlan : null });
  Object.assign(state, { sentAt: null, ownChange: sentAt !== null, changedAt: performance.now() });
  byId("notice").hidden = true;
}

function leaveTable() {
  if (!state.table) return;
  stopShowing();
  state.table = null;
  pointHand();
  showPage("lobby");
}

function showPage(name) {
  closeQuestion();
  for (const id of ["lobby", "table"]) byId(id).hidden = id !== name;
}

function showTrouble(kind) {
  state.sentAt = null;
  byId("offline").textContent = troubleWords[kind];
  if (kind === "closed") {
    clearTimeout(offlineTimer);
    byId("offline").hidden = true;
    leaveTable();
    closeQuestion();
    drawEmptyLobby(troubleWords.closed);
  } else {
    offlineTimer ??= setTimeout(() => (byId("offline").hidden = false), OFFLINE_DELAY);
  }
}
