// Draws everything but the maze: the seats to choose from, the banner, the card, the buttons and the players.

import { element, picture } from "./pictures.js";

const CELEBRATION = 2200; // milliseconds
const NOTICE = 3000;
const PARADE = ["crown", "dragon", "gem", "owl", "key"];

export const byId = (id) => document.getElementById(id);

const caption = (text) => element("span", text.length > 9 ? "label long" : "label", text);
const counter = (colour) => element("span", "counter", picture(`${colour}-pawn`));
const portrait = (colour) => element("span", "portrait", picture(colour));

let seatsDrawn = "";

export function drawLobby({ heading, seats }, sit) {
  byId("parade").replaceChildren(...PARADE.map(picture));
  byId("heading").textContent = heading;
  const people = JSON.stringify(seats, ["colour", "name"]);
  if (people !== seatsDrawn) {
    seatsDrawn = people;
    const button = ({ colour, name }) =>
      element("button", `seat ${colour}`, portrait(colour), element("bdi", "", name));
    byId("seats").replaceChildren(...seats.map(button));
  }
  seats.forEach(({ colour, free }, number) => {
    Object.assign(byId("seats").children[number], { disabled: !free, onclick: () => sit(colour) });
  });
}

/** The portrait is always this phone's player. The title beside it says whose turn it is. */
export function drawBanner({ banner, seat, step }, prompt) {
  byId("banner").className = `${banner.colour} ${step ? "mine" : ""}`;
  byId("portrait").replaceChildren(portrait(seat));
  byId("title").replaceChildren(...(banner.colour === seat ? [] : [counter(banner.colour)]), banner.title);
  byId("prompt").textContent = prompt;
}

export function drawCard({ cards, goingHome, seat }, covered, words) {
  const faces = goingHome ? [{ picture: "home", name: words.home }] : cards;
  const face = element("span", "face", ...faces.map((card) => picture(card.picture)));
  face.style.setProperty("--across", Math.ceil(Math.sqrt(faces.length)));
  const label = covered ? words.peek : faces.length === 1 ? faces[0].name : "";
  const card = byId("card");
  card.className = `${seat} ${covered ? "covered" : ""}`;
  card.hidden = !faces.length;
  card.ariaLabel = covered ? label : faces.map(({ name }) => name).join(", ");
  card.replaceChildren(covered ? element("span", "face") : face, caption(label));
}

export function drawTool(id, icon, label, ready) {
  byId(id).replaceChildren(element("span", "icon", picture(icon)), caption(label));
  byId(id).disabled = !ready;
}

/** This phone's seat first; at the end, by rank. */
export function drawPlayers({ players, seat, banner }, treasures) {
  const own = players.findIndex((player) => player.colour === seat);
  const ordered = [...players.slice(own), ...players.slice(0, own)].sort((one, other) => one.rank - other.rank);
  byId("players").dataset.count = players.length;
  byId("players").replaceChildren(
    ...ordered.map(({ colour, name, found, open, hidden, progress, rank }) => {
      const cards = element("div", "cards");
      cards.append(...found.map((treasure) => element("span", "found", picture(treasure))));
      cards.append(...open.map((treasure) => element("span", "open", picture(treasure))));
      cards.append(...Array.from({ length: hidden }, () => element("span", "left")));
      cards.role = "img";
      cards.ariaLabel = found.map((treasure) => treasures[treasure]).join(", ");
      const who = element(
        "div",
        "who",
        element("bdi", "", rank ? `${rank}. ${name}` : name),
        element("small", "", progress),
      );
      return element("li", `${colour} ${colour === banner.colour ? "moving" : ""}`, counter(colour), who, cards);
    }),
  );
}

const timers = {};

function showBriefly(id, milliseconds, ...children) {
  byId(id).replaceChildren(...children);
  byId(id).hidden = false;
  clearTimeout(timers[id]);
  timers[id] = setTimeout(() => {
    byId(id).hidden = true;
  }, milliseconds);
}

export function notice(text) {
  showBriefly("notice", NOTICE, text);
}

export function celebrate(name, text) {
  const sparks = Array.from({ length: 12 }, (_, number) => {
    const spark = element("i", "");
    spark.style.setProperty("--angle", `${number * 30}deg`);
    return spark;
  });
  showBriefly("cheer", CELEBRATION, ...sparks, element("div", "", picture(name), element("strong", "", text)));
}
