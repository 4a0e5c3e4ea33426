// All round the maze: the seats to choose from, the banner, the card and the players.

import { element, picture } from "./pictures.js";

const CHEER = 2200; // milliseconds
const NOTICE = 3000;
const PARADE = ["crown", "dragon", "gem", "owl", "key"];

export const part = (id) => document.getElementById(id);

const caption = (text) => element("span", text.length > 9 ? "label long" : "label", text);
const counter = (colour) => element("span", "counter", picture(`${colour}-pawn`));
const portrait = (colour) => element("span", "portrait", picture(colour));

let seatsDrawn = "";

export function drawLobby({ heading, seats }, sit) {
  part("parade").replaceChildren(...PARADE.map(picture));
  part("heading").textContent = heading;
  const people = JSON.stringify(seats, ["colour", "name"]);
  if (people !== seatsDrawn) {
    seatsDrawn = people;
    const button = ({ colour, name }) =>
      element("button", `seat ${colour}`, portrait(colour), element("bdi", "", name));
    part("seats").replaceChildren(...seats.map(button));
  }
  seats.forEach(({ colour, free }, number) => {
    Object.assign(part("seats").children[number], { disabled: !free, onclick: () => sit(colour) });
  });
}

/** The portrait is always their own; whose turn it is stands beside it. */
export function drawBanner({ banner, seat, step }, prompt) {
  part("banner").className = `${banner.colour} ${step ? "mine" : ""}`;
  part("portrait").replaceChildren(portrait(seat));
  part("title").replaceChildren(...(banner.colour === seat ? [] : [counter(banner.colour)]), banner.title);
  part("prompt").textContent = prompt;
}

export function drawCard({ cards, goingHome, seat }, covered, words) {
  const faces = goingHome ? [{ picture: "home", name: words.home }] : cards;
  const face = element("span", "face", ...faces.map((card) => picture(card.picture)));
  face.style.setProperty("--across", Math.ceil(Math.sqrt(faces.length)));
  const label = covered ? words.peek : faces.length === 1 ? faces[0].name : "";
  const card = part("card");
  card.className = `${seat} ${covered ? "covered" : ""}`;
  card.hidden = !faces.length;
  card.ariaLabel = covered ? label : faces.map(({ name }) => name).join(", ");
  card.replaceChildren(covered ? element("span", "face") : face, caption(label));
}

export function drawTool(id, icon, label, ready) {
  part(id).replaceChildren(element("span", "icon", picture(icon)), caption(label));
  part(id).disabled = !ready;
}

/** Their own seat first; at the end, by rank. */
export function drawPlayers({ players, seat, banner }, treasures) {
  const own = players.findIndex((player) => player.colour === seat);
  const ordered = [...players.slice(own), ...players.slice(0, own)].sort((one, other) => one.rank - other.rank);
  part("players").dataset.count = players.length;
  part("players").replaceChildren(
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

function flash(id, milliseconds, ...children) {
  part(id).replaceChildren(...children);
  part(id).hidden = false;
  clearTimeout(timers[id]);
  timers[id] = setTimeout(() => {
    part(id).hidden = true;
  }, milliseconds);
}

export function notice(text) {
  flash("notice", NOTICE, text);
}

export function cheer(name, text) {
  const sparks = Array.from({ length: 12 }, (_, number) => {
    const spark = element("i", "");
    spark.style.setProperty("--angle", `${number * 30}deg`);
    return spark;
  });
  flash("cheer", CHEER, ...sparks, element("div", "", picture(name), element("strong", "", text)));
}
