// The door: leaving, joining, another screen, and the way to the menus. The game says what is behind it.

import { ask, choice, offer } from "./overlays.js";
import { element } from "./pictures.js";
import { send, state } from "./state.js";
import { BASE, watching } from "./storage.js";

export function openDoor(choices) {
  const game = (state.table ?? state.lobby).game;
  const holds = () => (state.table ?? state.lobby)?.game === game;
  offer(
    [state.look.words.door],
    choices.map((each) => button(each, holds)),
    { holds },
  );
}

function button({ picture, label, send: message, askFirst, link }, holds) {
  if (link) {
    const node = choice("a", picture, label, () => true);
    return Object.assign(node, { href: BASE + link, target: "_blank", rel: "noopener" });
  }
  const yes = () => {
    const sent = send(message);
    if (sent && message.free) watching.set("");
    return sent;
  };
  if (!askFirst) return choice("button", picture, label, yes);
  const content = [element("strong", "", askFirst[0]), element("p", "", askFirst[1])];
  return choice("button", picture, label, () => ask(picture, content, { yes, holds }));
}
