// Builds DOM elements and pictures. Text only ever goes in as text, so a name can never be markup.

let rulesAdded = 0;

export const byId = (id) => document.getElementById(id);

/** Children that are null, undefined or false are left out. */
export function element(tag, classNames, ...children) {
  const node = document.createElement(tag);
  node.className = classNames;
  node.append(...children.filter(Boolean));
  return node;
}

/** The names whose value is true, as a list of classes. */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

export const picture = (name, classNames = "") => element("span", `picture art-${name} ${classNames}`);

/** From names that are joined by "+", the lowest first. */
export const layered = (names) => element("span", "layers", ...names.split("+").map((name) => picture(name)));

/** Call `fitNames` once it is on the page. */
export function nameNode(full, short) {
  const node = element("bdi", "", full);
  Object.assign(node.dataset, { full, short });
  return node;
}

/** A name is shown whole if it fits, or else in its short form, which tells it from the others and is never cut. */
export function fitNames(root) {
  const nodes = [...root.querySelectorAll("[data-short]")];
  const overflowing = () => nodes.filter((node) => node.scrollWidth > node.clientWidth);
  for (const node of nodes) Object.assign(node, { textContent: node.dataset.full, className: "" });
  for (const node of overflowing()) node.textContent = node.dataset.short;
  for (const node of overflowing()) node.className = "wraps";
}

/** Replace a node's children only if `key` has changed, so that their animations do not start again. */
export function redraw(node, key, makeChildren) {
  const drawn = JSON.stringify(key);
  if (node.drawn === drawn) return;
  node.drawn = drawn;
  node.replaceChildren(...makeChildren().filter(Boolean));
}

/** Apply the game's colours. Each of its pictures becomes a class, such as `art-dragon`, with a background image. */
export function applyLook({ language, scheme, colours, pictures }) {
  const [root, sheet] = [document.documentElement, document.styleSheets[0]];
  root.lang = language;
  root.style.colorScheme = `only ${scheme}`; // or a browser's automatic dark mode would change the walls
  document.querySelector("meta[name=theme-color]").content = colours.page;
  for (const [role, colour] of Object.entries(colours)) root.style.setProperty(`--${role}`, colour);
  for (; rulesAdded > 0; rulesAdded--) sheet.deleteRule(0);
  for (const [name, svg] of Object.entries(pictures)) {
    sheet.insertRule(`.art-${name} { background-image: url("data:image/svg+xml,${encodeURIComponent(svg)}") }`);
    rulesAdded++;
  }
}
