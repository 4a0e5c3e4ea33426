// Draws a menu as the game describes it, and reports what is chosen. Help is drawn in the same way.

import { closeDialog, focusable, openDialog } from "../focus.js";
import { notice } from "../overlays.js";
import { byId, classes, element, layered, picture } from "../pictures.js";
import { send, state } from "../state.js";
import { askForPerson } from "./person.js";

const PARADE = ["ES+red-pawn", "EW+crown", "NEW+yellow-pawn", "EW+dragon", "ESW+blue-pawn", "EW+gem", "NW+green-pawn"];

function itemNode({ key, label, pictures, note, chosen, main, share, takesNewPerson }) {
  const bar = share !== null && element("span", "bar", element("i", ""));
  if (bar) bar.style.setProperty("--share", `${100 * share}%`);
  const node = element(
    key === null ? "div" : "button",
    classes({ entry: true, main }),
    pictures.length && element("span", "pictures", ...pictures.map(layered)),
    element("bdi", "", label),
    bar,
    note && element("small", "", note),
  );
  if (key === null) {
    if (chosen) node.append(element("span", "earned", "✓"));
    return node;
  }
  if (chosen !== null) node.setAttribute("aria-pressed", chosen);
  node.dataset.key = key;
  node.onclick = () => (takesNewPerson ? addPerson(key) : send({ item: key }));
  return node;
}

/** The form closes when the menu has changed, which it does once the person has been added. */
function addPerson(key) {
  const before = JSON.stringify(state.menu);
  askForPerson(
    (person) => send({ item: key, person }),
    null,
    () => JSON.stringify(state.menu) === before,
  );
}

function sectionNode({ layout, title, text, items }) {
  const entries = element("div", `entries ${layout}`, ...items.map(itemNode));
  const className = classes({ [`of-${layout}`]: true, "with-main": entries.querySelector(".main") });
  return element("section", className, title && element("h2", "", title), entries, text && element("p", "", text));
}

function cornerButton(className, content, label, act) {
  const button = Object.assign(element("button", `corner ${className}`, content), { onclick: act, title: label });
  button.setAttribute("aria-label", label);
  button.dataset.key = className;
  return button;
}

function addressNode({ address, code }) {
  const words = state.look.words;
  const copy = element("button", "entry", words.copy);
  copy.onclick = () => navigator.clipboard.writeText(address).then(() => notice(words.copied));
  const image = Object.assign(element("img", ""), { src: code, alt: words.code });
  return element("section", "address", image, element("p", "", address), navigator.clipboard && copy);
}

function partsOf(menu, back) {
  const words = state.look.words;
  const logo = element("h1", "picture art-logo", element("span", "unseen", "Doolhof"));
  const help = back === goBack && cornerButton("rules", "?", words.help, () => send({ help: true }));
  const top = menu.title
    ? [cornerButton("back", picture("back"), words.back, back), element("h1", "", menu.title)]
    : [logo];
  return [
    element("header", "", ...top, help),
    !menu.title && element("div", "parade", ...PARADE.map((tile) => layered(`hedge+${tile}`))),
    menu.address && addressNode(menu),
    ...menu.sections.map(sectionNode),
    menu.footnote && element("footer", "", menu.footnote),
  ].filter(Boolean);
}

/** The focus stays on the same item, and in another menu goes to its main one. */
export function drawMenu(before) {
  const [root, menu] = [byId("menu"), state.menu];
  const key =
    before?.title === menu.title && root.contains(document.activeElement) && document.activeElement.dataset.key;
  root.replaceChildren(byId("reminder"), ...partsOf(menu, goBack));
  document.title = menu.title ? `${menu.title} · Doolhof` : "Doolhof";
  if (before?.title !== menu.title) scrollTo(0, 0);
  const buttons = focusable(root);
  const first = root.querySelector(".main") ?? root.querySelector("button.entry") ?? buttons[0];
  if (!root.inert) (buttons.find((each) => each.dataset.key === key) ?? first).focus({ preventScroll: true });
}

export function goBack() {
  if (state.menu?.title) send({ back: true });
}

export function showGuide(menu) {
  const root = byId("guide");
  root.replaceChildren(...partsOf(menu, closeGuide));
  root.setAttribute("aria-label", menu.title);
  openDialog(root);
  root.querySelector("button").focus();
}

export function closeGuide() {
  closeDialog(byId("guide"));
}
