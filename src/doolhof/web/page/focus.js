// Where the keyboard's focus may go: it stays inside an open dialog, and the arrow keys move it by position.

const FOCUSABLE = "button:enabled, a[href], input";
const SAME_ROW = 12; // pixels by which the edges of the buttons in one row may differ

const dialogs = []; // those that are open, each with what had the focus before it. The top one comes last

const isShown = (node) => node.getClientRects().length > 0;
export const focusable = (root) => [...root.querySelectorAll(FOCUSABLE)].filter(isShown);
export const topDialog = () => dialogs[dialogs.length - 1]?.node;

/** All else is `inert`, and so out of reach of a screen reader too. */
function shutOutTheRest() {
  for (const node of document.querySelectorAll("main, [aria-modal]"))
    node.inert = Boolean(topDialog()) && node !== topDialog();
}

export function openDialog(node) {
  if (node.hidden) dialogs.push({ node, before: document.activeElement });
  node.hidden = false;
  shutOutTheRest();
}

export function closeDialog(node) {
  if (node.hidden) return;
  const [{ before }] = dialogs.splice(
    dialogs.findIndex((each) => each.node === node),
    1,
  );
  node.hidden = true;
  shutOutTheRest();
  before?.focus({ preventScroll: true });
}

/** Tab goes round in the open dialog. */
export function keepTabInside(event) {
  const nodes = topDialog() ? focusable(topDialog()) : [];
  if (!nodes.length) return;
  const at = nodes.indexOf(document.activeElement);
  event.preventDefault();
  nodes[(at + (event.shiftKey ? nodes.length - (at < 0 ? 0 : 1) : 1)) % nodes.length].focus();
}

/** Of those that lie in that direction, the nearest. Being off to one side counts three times. */
export function nearest(from, nodes, [across, down]) {
  const middle = (node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const [x, y] = middle(from);
  const ahead = nodes.flatMap((node) => {
    const [dx, dy] = [middle(node)[0] - x, middle(node)[1] - y];
    const [along, aside] = [dx * across + dy * down, Math.abs(dx * down + dy * across)];
    return along > 4 ? [{ node, distance: along + 3 * aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.node;
}

/** In a menu, Up and Down go to the very next row, however far to one side its buttons are. */
export function nextInMenu(from, nodes, direction) {
  const box = (node) => node.getBoundingClientRect();
  const gapTo = (node) => (direction[1] > 0 ? box(node).top - box(from).bottom : box(from).top - box(node).bottom);
  const ahead = direction[1] ? nodes.filter((node) => gapTo(node) >= 0) : [];
  const smallestGap = Math.min(...ahead.map(gapTo));
  const nextRow = ahead.filter((node) => gapTo(node) < smallestGap + SAME_ROW);
  return nearest(from, nextRow.length ? nextRow : nodes, direction);
}
