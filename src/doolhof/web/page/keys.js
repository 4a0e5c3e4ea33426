// Turns a key into the command that the game's settings give it, and hands that to whatever is on top.

import { focusable, keepTabInside, nextInMenu, topDialog } from "./focus.js";
import { pressInGame, releaseInGame } from "./game/keys.js";
import { closeGuide, goBack } from "./menus/menu.js";
import { answerNo } from "./overlays.js";
import { byId } from "./pictures.js";
import { send, state } from "./state.js";

const NAMES = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", " ": "space" };
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

let hasTabbed = false; // whether Tab put the focus where it is. Enter then presses that button

const keyName = ({ key }) => NAMES[key] ?? (key.length > 1 ? key.toLowerCase() : key);

function pressInMenu(command, root) {
  const nodes = focusable(root);
  if (command in DIRECTIONS) {
    const here = nodes.includes(document.activeElement) && document.activeElement;
    const ahead = here && nextInMenu(here, nodes, DIRECTIONS[command]);
    const next = ahead || (!here || root === byId("question") ? nodes[0] : null);
    next?.focus();
    return Boolean(next); // otherwise the key scrolls
  }
  if (command === "help" && !topDialog() && state.connected) return send({ help: true });
  if (command !== "cancel") return false;
  if (root === byId("question")) answerNo();
  else if (root === byId("guide")) closeGuide();
  else goBack();
  return true;
}

function keyDown(event) {
  if (event.ctrlKey || event.metaKey || (event.altKey && event.key.length > 1) || !event.key) return;
  const key = keyName(event);
  const command = state.look?.keys[key];
  if (key === "tab") {
    hasTabbed = true;
    return keepTabInside(event);
  }
  if (event.repeat && (key === "enter" || key === "space")) return event.preventDefault();
  if (event.target.matches("input") && key !== "escape") return;
  const isInGame = state.table && !topDialog();
  if (isInGame && hasTabbed && key === "enter" && event.target.matches("button")) return;
  const root = topDialog() ?? document.querySelector("main:not([hidden])");
  const isHandled = isInGame ? pressInGame(command, key, DIRECTIONS[command]) : pressInMenu(command, root);
  if (!isHandled) return;
  event.preventDefault();
  hasTabbed = false;
}

addEventListener("keydown", keyDown);
addEventListener(
  "keyup",
  (event) => event.key && releaseInGame(state.look?.keys[keyName(event)]) && event.preventDefault(),
);
addEventListener("pointerdown", () => (hasTabbed = false));
