// The turn that a player has chosen and not yet played. It is tried again on each new maze, until they have played.

import { nextPartOf, plannedPush, request, state, tilesKey } from "../state.js";
import { storedPlan } from "../storage.js";
import { draw } from "./show.js";

/** A plan is for one turn of one seat. */
const turnOf = ({ game, seat, turnsPlayed }) => `${game} ${seat} ${turnsPlayed}`;

/** Change the plan. A tip's sentence goes with the plan that it was for. */
export function choose(changes, tipText = "") {
  const before = plannedPush();
  Object.assign(state.plan, changes);
  Object.assign(state, { note: tipText, showsTip: Boolean(tipText) });
  if (!state.plan.arrow) state.trial = null;
  else if (plannedPush() !== before) request({ try: plannedPush() });
  keep();
  draw();
}

/** The hand points at the next thing to do. Asked again, it chooses that for the child, and points at the next. */
export function showOnePart(tip) {
  const part = nextPartOf(tip);
  if (part === state.askedFor?.part && part !== "square") choose({ [part]: tip[part], square: null });
  state.askedFor = { tip, part: nextPartOf(tip) };
  draw();
}

/** A plan that leads to a wanted treasure follows that treasure. A tip is not stored, since it gives the card away. */
function keep() {
  const { plan, table, trial, showsTip } = state;
  const turn = `${plannedPush()} ${plan.square ?? ""}`.trim();
  const treasure = trial?.maze.treasures[plan.square];
  const replan = table.goals.includes(treasure) ? [turn, treasure] : turn;
  state.keptPlan = plan.arrow && { replan, tiles: tilesKey(table.maze), madeFor: turnOf(table) };
  storedPlan.set(JSON.stringify((!showsTip && state.keptPlan) || null));
}

/** On a new position, and after a reload. */
export function resetPlan() {
  const { table } = state;
  const kept = JSON.parse(storedPlan.get());
  const stillHolds = kept?.madeFor === turnOf(table) && table.mayPlan && table.step !== "move";
  Object.assign(state, { plan: {}, trial: null, note: "", showsTip: false, keptPlan: stillHolds ? kept : null });
  state.askedFor = null;
  if (!stillHolds) storedPlan.set("null");
}

/** Ask for whatever the plan still lacks: the maze has changed, or a question was lost with the connection. */
export function completePlan() {
  const { plan, trial, keptPlan } = state;
  if (keptPlan && !plan.arrow) request({ replan: keptPlan.replan });
  else if (keptPlan && trial?.push !== plannedPush()) request({ try: plannedPush() });
}

/** The game's answer to `replan`. It has no arrow if that is barred. */
export function showReplanned({ position, arrow, tile, square, text, ...trial }) {
  if (position !== state.table?.position || !state.keptPlan || state.trial) return;
  state.plan = { arrow, tile, square };
  state.trial = arrow && trial;
  state.note = state.keptPlan.tiles === tilesKey(state.table.maze) ? "" : text;
  if (!state.planIsHidden) draw();
}
