// The page's main script: connects to the game, and handles each kind of message from it.

import "./touch.js"; // first, since it stops clicks that the others must not get
import "./keys.js";
import { keepAwake } from "./awake.js";
import { connect, ENDINGS } from "./connection.js";
import { pointHand } from "./game/hand.js";
import { followTable, letGo, showHeld } from "./game/holding.js";
import { layOut, slide } from "./game/maze.js";
import { choose, completePlan, resetPlan, showOnePart, showReplanned } from "./game/plan.js";
import { draw, replay, showChange, showReplayed, stopCheering, stopShowing } from "./game/show.js";
import { tapArrow, tapSquare } from "./game/taps.js";
import { drawLobby, leaveLobby } from "./lobby.js";
import { drawMenu, showGuide } from "./menus/menu.js";
import { closeOutdatedQuestion, hideNotice, notice, refuse } from "./overlays.js";
import { applyLook, byId } from "./pictures.js";
import { showQuestions } from "./questions.js";
import { plannedPush, request, state, troubleWords, trying } from "./state.js";
import { coveredSeat, watching } from "./storage.js";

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
    showPage("lobby");
    if (lobby.seats.length) coveredSeat.set(""); // this page has no seat now
    state.lobby = lobby;
    drawLobby();
  },

  menu(menu) {
    const before = state.menu;
    showPage("menu");
    state.menu = menu;
    drawMenu(before);
  },

  help: showGuide,

  table(table) {
    const before = state.table;
    const moved = before?.position !== table.position;
    const changed = moved || before.seat !== table.seat;
    const pushWasShown = trying() && (state.sentAt !== null || !before.seat);
    followTable(before, table);
    state.table = table;
    state.covered = Boolean(table.secret) && !table.shared && coveredSeat.get() === table.seat;
    showPage("table");
    keepAwake(Boolean(table.shared || !table.seat));
    layOut(table, tapArrow, tapSquare);
    if (before?.game !== table.game) stopCheering();
    if (changed) forgetPosition();
    else if (before.shut !== table.shut) Object.assign(state, { sentAt: null, ownChange: true });
    if (!table.seat) followRoom(table.room);
    if (moved && before?.game === table.game) showChange(before, pushWasShown);
    else draw();
    if (before?.game === table.game && table.solutions > before.solutions) replay(table.solution);
    completePlan();
    if (table.seat || table.shared) watching.set(""); // the table can give a seat to a guest who was watching
    sendAgainIfLost();
  },

  room(room) {
    if (state.table?.seat !== null || (room && room.position !== state.table.position)) return;
    const before = JSON.stringify(state.table.room?.replayed ?? null);
    showTry(() => followRoom(room));
    if (before === JSON.stringify(room?.replayed ?? null)) return;
    stopShowing();
    if (room?.replayed) showReplayed(room.replayed);
    else draw();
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
    if (state.table.little && !state.table.guided) showOnePart({ arrow, tile, square });
    else choose({ arrow, tile, square }, text);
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

// A guest asks first, so that a program which only checks the link does not join the waiting list.
const connection = connect(handle, showTrouble, "ask" in troubleWords);
state.post = connection.post;
byId("connect").onclick = connection.comeBack;

function handle(message) {
  for (const [kind, body] of Object.entries(message)) handlers[kind]?.(body);
  closeOutdatedQuestion();
}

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
  Object.assign(state, { unanswered: null, hasSeenTip: false });
  hideNotice();
}

function leaveTable() {
  letGo();
  stopShowing();
  stopCheering();
  Object.assign(state, { table: null, plan: {} });
  keepAwake(false);
  pointHand();
}

function showPage(name) {
  if (name !== "table" && state.table) leaveTable();
  if (name !== "lobby") leaveLobby();
  if (name !== "menu") state.menu = null;
  if (!byId(name).hidden) return;
  for (const id of ["lobby", "menu", "table"]) byId(id).hidden = id !== name;
  byId(name).prepend(byId("reminder"));
  document.title = "Doolhof";
}

function showTrouble(kind) {
  Object.assign(state, { sentAt: null, connected: false });
  letGo();
  showQuestions([]); // they come again with the connection
  byId("offline").textContent = troubleWords[kind];
  if (ENDINGS.includes(kind)) {
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
    const label = { invited: troubleWords.ask, closed: "" }[kind] ?? troubleWords.tryAgain;
    handlers.lobby({ heading: troubleWords[kind], seats: [], connect: label });
  } else {
    offlineTimer ??= setTimeout(() => (byId("offline").hidden = false), OFFLINE_DELAY);
    if (state.table) draw();
  }
  closeOutdatedQuestion();
}
