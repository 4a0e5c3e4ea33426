// All that the page remembers of the game, and what follows from it.

import { refuse } from "./overlays.js";

export const state = {
  post: null, // the function that sends a message
  connected: false,
  look: null, // pictures, colours and words
  lobby: null, // the seats to choose from, while this page has none
  menu: null,
  table: null, // the game as this seat may know it
  plan: {}, // not played yet: an `arrow`, the spare's `tile` and a `square`
  trial: null, // the game's answer to the plan: its `push`, and the `maze` after that
  keptPlan: null, // the plan as the player last chose it, and the tiles that it was made on
  note: "", // a tip's sentence, what has happened to the plan, or what the terminal says
  showsTip: false, // whether the plan is a tip
  held: null, // on a shared screen: the `seat` whose picture is being held, with its `cards` and `goals`
  lentTo: null, // on a shared screen: a waiting player who has asked for their card
  askedFor: null, // in a little one's puzzle: the tip, and the part of it that the hand points at
  hasSeenTip: false, // whether a secret tip for this position has been held in view
  covered: false, // on a phone: whether its player has covered their card
  isUncovered: false, // for as long as they hold the key for a peek
  replayed: null, // the turn that the board shows instead of the present maze
  planIsHidden: false, // whether the plan is kept off the board, while another player's turn is animated
  sentAt: null, // when an action was sent that has not been answered yet
  unanswered: null, // a push or walk that has been sent, until the game has played or refused it
  changedAt: -Infinity, // when the position last changed
  ownChange: false, // whether this page made that change
};

/** Why there is no connection. These words are in the page itself, and not in `look`. */
export const troubleWords = JSON.parse(document.body.dataset.words);

/** Returns whether it could be sent. */
export function send(message) {
  const sent = state.post(message);
  if (!sent) refuse(troubleWords.offline);
  return sent;
}

/** As `send`, for this page's seat. */
export function request(what) {
  const { seat, shared, position } = state.table;
  return send({ seat: seat ?? shared[0], position, ...what });
}

export const banner = () => state.table.room?.banner ?? state.table.banner;
export const spare = () => state.plan.tile ?? state.table.spares[0];
export const plannedPush = () => `${state.plan.arrow} ${spare()}`;
export const trying = () => Boolean(state.plan.arrow && state.trial && !state.planIsHidden && !state.replayed);
export const shownMaze = () => state.replayed?.maze ?? (trying() ? state.trial.maze : state.table.maze);
export const mayWalk = () => !state.replayed && state.table.step === (trying() ? "shift" : "move");
export const tilesKey = (maze) => JSON.stringify(maze.tiles);

export const isCovered = () => state.covered && !state.isUncovered;

/** Whose card the card's place is for. A shared screen with one seat keeps it for them. */
export function cardSeat() {
  const { seat, shared } = state.table;
  return state.lentTo ?? seat ?? (shared?.length === 1 ? shared[0] : null);
}

/** Whether that player's card is a secret that this page gets only while it is held. */
export function isSecret({ colour, hidden, secret }) {
  const { seat, shared, cards } = state.table;
  return Boolean(secret && hidden && shared?.includes(colour) && !(colour === seat && cards.length));
}

/** Whether holding the card now shows one. */
export function mustHold() {
  const player = state.table.players.find((each) => each.colour === cardSeat());
  return Boolean(player) && isSecret(player) && !(state.table.shut && !state.lentTo);
}

/** In Together: what the plan does for the next player. */
export function help() {
  const { help: usual, helpAt } = trying() ? state.trial : state.table;
  return state.plan.square in helpAt ? helpAt[state.plan.square] : usual;
}

/** Goals are treasures, and a home by its square. */
export const isGoal = (maze, place) => (state.held ?? state.table).goals.includes(maze.treasures[place] ?? place);

/** What the large button would do: its icon, its words, and what it sends if it can be pressed. */
export function mainAction() {
  const { look, table, plan } = state;
  const [words, own] = [look.words, shownMaze().pawns[table.seat]];
  if (table.passing) return { icon: "play", label: words.passOn, request: { passOn: true } };
  if (table.shut) return { icon: `${table.seat}-pawn`, label: table.shut, request: { take: true } };
  if (state.hasSeenTip && !plan.arrow && !plan.square) {
    return { icon: "tip", label: words.playTip, request: { playTip: true } };
  }
  if (!mayWalk()) return { icon: "push", label: words.push };
  if (table.step === "move") {
    const square = Object.keys(table.maze.walks).length === 1 ? own : plan.square;
    const icon = square === own ? "stay" : "walk";
    return { icon, label: words[icon], request: square && { walk: square } };
  }
  if (!plan.square) return { icon: "push", label: words.push, request: { push: plannedPush() } };
  const request = { push: `${plannedPush()} ${plan.square}` };
  if (plan.square === own) return { icon: "stay", label: words.pushAndStay, request };
  return { icon: "walk", label: words.pushAndWalk, request };
}

/** What the banner says under its title. */
export function prompt() {
  const { look, table, plan, note, replayed } = state;
  const words = look.words;
  if (replayed) return replayed.text;
  if (note) return note;
  if (table.seat && trying() && !mayWalk()) return words.trying;
  if (!table.step) return banner().text;
  if (table.shut) return words.toTake;
  if (plan.square && mayWalk()) return words.toConfirm;
  const maze = shownMaze();
  if (!isCovered() && Object.keys(maze.walks).some((square) => isGoal(maze, square))) return words.withinReach;
  if (Object.keys(maze.walks).length === 1) return trying() ? words.shutIn : words.toStay;
  if (table.step === "move" || trying()) return trying() ? words.toChoose : words.toWalk;
  if (table.goingHome) return words.toGoHome;
  return table.shared && !table.cards.length && table.secret ? `${words.toHold} ${words.toPush}` : words.toPush;
}

/** The first part of a tip that is not chosen yet. */
export function nextPartOf({ arrow, tile }) {
  if (state.table.step === "move") return "square";
  if (state.plan.arrow !== arrow) return "arrow";
  return spare() === tile ? "square" : "tile";
}
