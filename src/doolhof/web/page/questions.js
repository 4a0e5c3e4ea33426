// The table's questions to this screen. One that can wait is first only a reminder, which opens it with a tap.

import { askForPerson } from "./menus/person.js";
import { ask, choice, offer } from "./overlays.js";
import { byId, element, picture } from "./pictures.js";
import { send, state } from "./state.js";

let questions = [];
let lastPut = null; // the id of the question that was last put without a tap

export function showQuestions(open) {
  questions = open;
  const [urgent, waiting] = [open.find((each) => !each.reminder), open.find((each) => each.reminder)];
  byId("reminder").hidden = !waiting;
  byId("reminder").textContent = waiting?.reminder ?? "";
  byId("reminder").onclick = () => put(waiting);
  if (urgent && urgent.id !== lastPut) put(urgent);
  lastPut = urgent?.id;
}

export const namedTreasure = (name) => element("div", "", picture(name), state.look.treasures[name]);

function put({ id, title, text, treasures, answers, takesNewPerson }) {
  const reply = (answer) => () => send({ question: id, answer });
  const holds = () => questions.some((each) => each.id === id);
  const content = [
    element("strong", "", title),
    element("div", "two", ...treasures.map(namedTreasure)),
    element("p", "", text),
  ];
  if (answers.map((each) => each.key).join() === "yes,no") {
    return ask(null, content, { yes: reply("yes"), no: reply("no"), holds, yesLabel: answers[0].label });
  }
  const choices = answers.map((each) => choice("button", each.picture, each.label, reply(each.key)));
  if (takesNewPerson) choices.push(choice("button", "star", state.look.words.addPerson, () => addPerson(id, holds)));
  offer(content, choices, { no: reply(null), holds });
}

function addPerson(question, holds) {
  const cancel = () => put(questions.find((each) => each.id === question));
  askForPerson((person) => send({ question, person }), cancel, holds);
}
