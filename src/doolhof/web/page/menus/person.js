// The form for a new person.

import { choice, hideNotice, offer } from "../overlays.js";
import { element, picture } from "../pictures.js";
import { state } from "../state.js";

const COLOURS = ["red", "yellow", "blue", "green"];

const input = (properties) => Object.assign(element("input"), properties);

/** The form stays open until `holds` returns false, since the game may refuse the name. */
export function askForPerson(save, cancel, holds) {
  const words = state.look.words;
  const name = input({ maxLength: 40, autocomplete: "off" });
  const pawns = COLOURS.map((value) =>
    input({ type: "radio", name: "pawn", value, title: words[value], ariaLabel: words[value] }),
  );
  const little = input({ type: "checkbox" });
  const submit = () => {
    hideNotice();
    save({ name: name.value, colour: pawns.find((each) => each.checked)?.value ?? null, little: little.checked });
  };
  name.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  const parts = [
    element("label", "", words.name, name),
    element("div", "pawns", ...pawns.map((each) => element("label", "", each, picture(`${each.value}-pawn`)))),
    element("label", "", little, picture("teddy"), words.little),
    choice("button", "tick", words.save, submit),
  ];
  offer([element("strong", "", words.newPerson)], [element("div", "person", ...parts)], { no: cancel, holds });
  name.focus();
}
