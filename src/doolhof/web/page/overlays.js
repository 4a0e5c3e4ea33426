// What is shown over the page for a while: a notice, a refusal, a celebration or a question.

import { closeDialog, openDialog } from "./focus.js";
import { byId, element, picture } from "./pictures.js";
import { state } from "./state.js";

const CELEBRATION = 2000; // milliseconds
const NOTICE = 2500;
const NOTICE_PER_CHARACTER = 40;
const REFUSAL = 900;
const QUESTION_GUARD = 400; // in which it takes no answer: a tap was meant for what it has covered

const timers = {};
let lastTapped = null;
let question = null; // the one that is open

addEventListener("click", (event) => (lastTapped = event.target.closest("button")), true);

function showBriefly(id, milliseconds, ...children) {
  byId(id).replaceChildren(...children);
  byId(id).hidden = false;
  clearTimeout(timers[id]);
  timers[id] = setTimeout(() => (byId(id).hidden = true), milliseconds);
}

/** Put a node's top left corner at the middle of another. */
export function placeOn(node, target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  Object.assign(node.style, { left: `${left + width / 2}px`, top: `${top + height / 2}px` });
}

export function notice(text) {
  showBriefly("notice", NOTICE + NOTICE_PER_CHARACTER * text.length, text);
}

export function hideNotice() {
  byId("notice").hidden = true;
}

/** Say why, and put a mark on what was tapped, for a child who cannot read. */
export function refuse(text) {
  notice(text);
  if (!lastTapped?.offsetParent) return;
  placeOn(byId("refused"), lastTapped);
  showBriefly("refused", REFUSAL);
}

export function celebrate({ picture: name, text, colour }) {
  const sparks = Array.from({ length: 12 }, (_, number) => {
    const spark = picture("star", "spark");
    spark.style.setProperty("--angle", `${number * 30}deg`);
    return spark;
  });
  const card = element("div", "", picture(name), colour && picture(`${colour}-pawn`, "finder"), text);
  showBriefly("cheer", CELEBRATION, ...sparks, card);
}

/** `yes` returns whether it could be done. The question stays open until then, or until `holds` returns false. */
export function ask(pictureName, content, { yes, no, holds, yesLabel }) {
  const words = state.look.words;
  byId("asked-picture").replaceChildren(pictureName ? picture(pictureName) : "");
  byId("no").replaceChildren(picture("refused"), words.no);
  byId("yes").replaceChildren(picture("tick"), yesLabel ?? words.yes);
  openQuestion(content, [], { yes, no, holds });
}

/** A question with several answers, each made by `choice`. */
export function offer(content, choices, handlers) {
  byId("no").replaceChildren(picture("back"), state.look.words.back);
  openQuestion(content, choices, handlers);
}

/** `act` returns whether it could be done. */
export function choice(tag, pictureName, label, act) {
  const node = element(tag, "", pictureName && picture(pictureName), label);
  node.addEventListener("click", () => act() && closeQuestion());
  return node;
}

function openQuestion(content, choices, handlers) {
  question = handlers;
  byId("asked").replaceChildren(...content);
  byId("more").replaceChildren(...choices);
  byId("question").className = choices.length ? "choices" : "";
  openDialog(byId("question"));
  byId("no").focus({ preventScroll: true });
  const answers = [byId("yes"), ...byId("more").querySelectorAll("button")];
  for (const button of answers) button.disabled = true;
  clearTimeout(timers.question);
  timers.question = setTimeout(() => {
    for (const button of answers) button.disabled = false;
  }, QUESTION_GUARD);
}

export function closeOutdatedQuestion() {
  if (question && !question.holds()) closeQuestion();
}

function closeQuestion() {
  question = null;
  closeDialog(byId("question"));
}

export function answerNo() {
  const no = question?.no;
  closeQuestion();
  no?.();
}

byId("notice").onclick = hideNotice;
byId("yes").onclick = () => question.yes() && closeQuestion();
byId("no").onclick = answerNo;
