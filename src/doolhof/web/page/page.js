// The page's main script: connects to the game, and handles each kind of message from it.

import "./touch.js"; // first, since it stops clicks that the others must not get
import { keepAwake } from "./awake.js";
import { connect, ENDINGS } from "./connection.js";
import { pointHand } from "./hand.js";
import { letGo, showHeld } from "./holding.js";
import { drawLobby, leaveLobby } from "./lobby.js";
import { layOut, slide } from "./maze.js";
import { closeOutdatedQuestion, hideNotice, notice, refuse } from "./overlays.js";
import { applyLook, byId } from "./pictures.js";
import { choose, completePlan, resetPlan, showReplanned } from "./plan.js";
import { showQuestions } from "./questions.js";
import { draw, showChange, stopShowing } from "./show.js";
import { plannedPush, request, state, troubleWords, trying } from "./state.js";
import { coveredSeat, watching } from "./storage.js";
import { tapArrow, tapSquare } from "./taps.js";

const OFFLINE_DELAY = 700; // milliseconds before a dropped connection is mentioned

let offlineTimer = null;

const handlers = {
  look(look) {
    Object.assign(state, { look, connected: true });
    applyLook(look);
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
  },

  lobby(lobby) {
    leaveTable();
    if (lobby.seats.length) coveredSeat.set(""); // this page has no seat now
    state.lobby = lobby;
    drawLobby();
  },

  table(table) {
    const before = state.table;
    const moved = before?.position !== table.position;
    const changed = moved || before.seat !== table.seat;
    const pushWasShown = trying() && (state.sentAt !== null || !before.seat);
    if (changed) letGo();
    state.table = table;
    state.covered = Boolean(table.secret) && !table.shared && coveredSeat.get() === table.seat;
    if (!before) enterTable();
    keepAwake(Boolean(table.shared || !table.seat));
    layOut(table, tapArrow, tapSquare);
    if (changed) forgetPosition();
    if (!table.seat) followRoom(table.room);
    if (moved && before) showChange(before, pushWasShown);
    else draw();
    completePlan();
    if (table.seat || table.shared) watching.set(""); // the table can give a seat to a guest who was watching
    sendAgainIfLost();
  },

  room(room) {
    if (state.table?.seat !== null || (room && room.position !== state.table.position)) return;
    showTry(() => followRoom(room));
  },

  trial(trial) {
    if (trial.position !== state.table?.position || trial.push !== plannedPush()) return;
    showTry(() => (state.trial = trial));
  },

  replanned: showReplanned,
  card: showHeld,

  tip({ position, text, arrow, tile, square }) {
    if (position !== state.table?.position) return;
    stopShowing();
    choose({ arrow, tile, square }, text);
  },

  questions(questions) {
    if (questions.length) state.sentAt = null; // a take-back is answered with a question
    showQuestions(questions);
  },

  refused(text) {
    Object.assign(state, { sentAt: null, unanswered: null });
    refuse(text);
  },

  notice,
};

state.post = connect((message) => {
  for (const [kind, body] of Object.entries(message)) handlers[kind]?.(body);
  closeOutdatedQuestion();
}, showTrouble);

/** A turn that went down with the connection. It names its position, so the game can never play it twice. */
function sendAgainIfLost() {
  if (state.unanswered && state.sentAt === null && request(state.unanswered)) state.sentAt = performance.now();
}

/** Make a change, and slide the line if it brings a try at another arrow on show. */
function showTry(change) {
  const triedArrow = () => trying() && state.trial.push.split(" ")[0];
  const before = triedArrow();
  change();
  draw();
  if (trying() && triedArrow() !== before) slide(triedArrow());
}

/** A page that is not to play shows what the keyboard has chosen, in place of a plan of its own. */
function followRoom(room) {
  state.table.room = room;
  Object.assign(state, { plan: room?.plan ?? {}, trial: room?.trial, note: room?.text });
}

function forgetPosition() {
  stopShowing();
  resetPlan();
  Object.assign(state, { sentAt: null, ownChange: state.sentAt !== null, changedAt: performance.now() });
  state.unanswered = null;
  hideNotice();
}

function enterTable() {
  leaveLobby();
  showPage("table");
}

function leaveTable() {
  if (!state.table) return;
  letGo();
  stopShowing();
  Object.assign(state, { table: null, plan: {} });
  document.title = "Doolhof";
  keepAwake(false);
  pointHand();
  showPage("lobby");
}

function showPage(name) {
  for (const id of ["lobby", "table"]) byId(id).hidden = id !== name;
}

function showTrouble(kind) {
  Object.assign(state, { sentAt: null, connected: false });
  letGo();
  showQuestions([]); // they come again with the connection
  byId("offline").textContent = troubleWords[kind];
  if (ENDINGS.includes(kind) && kind !== "dropped") {
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
    handlers.lobby({ heading: troubleWords[kind], seats: [] });
  } else {
    offlineTimer ??= setTimeout(() => (byId("offline").hidden = false), OFFLINE_DELAY);
    if (state.table) draw();
  }
  closeOutdatedQuestion();
}
