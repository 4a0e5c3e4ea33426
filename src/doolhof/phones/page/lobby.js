// The first page: the seats to choose from, and Just watch.

import { ask, refuse } from "./overlays.js";
import { byId, element, picture, redraw } from "./pictures.js";
import { watching } from "./storage.js";

const PARADE = ["crown", "dragon", "gem", "owl", "key"];

function seatButton({ colour, name, little }) {
  const teddy = little && picture("teddy", "badge");
  return element("button", `seat ${colour}`, picture(`${colour}-pawn`), element("bdi", "", name), teddy);
}

/** No seat is asked for until the player has said that it is theirs, so a wrong tap shows no card. */
export function drawLobby({ heading, seats }, words, send) {
  redraw(byId("parade"), PARADE, () => PARADE.map((name) => picture(name)));
  byId("heading").textContent = heading;
  const people = seats.map(({ colour, name, little }) => ({ colour, name, little }));
  redraw(byId("seats"), people, () => people.map(seatButton));
  seats.forEach(({ colour, free, question, taken }, number) => {
    const button = byId("seats").children[number];
    button.classList.toggle("taken", !free);
    button.onclick = () => (free ? ask(`${colour}-pawn`, question, words, () => send({ sit: colour })) : refuse(taken));
  });
  byId("watch").hidden = Boolean(watching.get());
  byId("watch").replaceChildren(picture("eye"), words.watch);
  byId("watch").onclick = () => {
    watching.set("yes");
    send({ watch: true });
  };
}

/** Only a sentence, for when there is no game. */
export function drawEmptyLobby(sentence) {
  byId("heading").textContent = sentence;
  redraw(byId("seats"), [], () => []);
  byId("watch").hidden = true;
}
