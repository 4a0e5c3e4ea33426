// The WebSocket to the game. It reconnects by itself, and the game recognises the browser by its id.

import { BASE, browserId, watching } from "./storage.js";

const RETRY = 400; // milliseconds, as are the others
const TIMEOUT = location.protocol === "https:" ? 6000 : 1500; // a guest in another house may be far away
const FIRST_ANSWER_TIMEOUT = 8000; // longer, because the first message has all the pictures
const PING_EVERY = 2000;
const GAP = 80; // between messages: the game closes a connection that sends 20 in a second
const GONE_AFTER = 30000;
const BLOCKED_AFTER = 3; // sockets in a row that fail although the game answers a plain request

// After these, the page does not reconnect by itself.
export const ENDINGS = ["invited", "closed", "dropped", "notAdmitted", "timedOut", "sentAway", "busy"];

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The HTTP status of this file, or null if the game did not answer itself; 404 means a restart.
 * It is not a socket, since browsers delay one that keeps failing.
 */
async function probe() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT);
  try {
    const { status, headers } = await fetch(`${BASE}connection.js`, { signal: timeout.signal });
    return headers.has("X-Doolhof") ? status : null;
  } catch {
    return null;
  }
}

/**
 * `onMessage` gets each message. `onTrouble` gets why there is no connection: "offline", "gone" if that has lasted
 * long, "blocked", or one of the `ENDINGS`.
 * It is "invited" if the page `mustAsk` first. Returns the functions that send a message, and that connect again.
 */
export function connect(onMessage, onTrouble, mustAsk) {
  let socket = null;
  let deadline = null; // for an answer
  let heardAt = Date.now();
  let failures = 0;
  let ended = mustAsk && !browserId.get() ? "invited" : null; // one of the `ENDINGS`, once the game has said so
  let outbox = [];
  let pausing = false;
  let first = true; // until the game has answered this page once

  function expectAnswer(within) {
    deadline ??= setTimeout(drop, within);
  }

  function answered() {
    clearTimeout(deadline);
    deadline = null;
  }

  function open() {
    try {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}${BASE}socket`);
    } catch {
      return onTrouble("blocked"); // the browser forbids it
    }
    socket.onopen = () => {
      answered();
      const hello = browserId.get() ?? browserId.set(newId());
      socket.send(JSON.stringify({ hello, watch: Boolean(watching.get()), first }));
      expectAnswer(FIRST_ANSWER_TIMEOUT);
    };
    socket.onmessage = ({ data }) => {
      answered();
      [heardAt, failures, first] = [Date.now(), 0, false];
      if (data === "pong") return;
      const message = JSON.parse(data);
      ended = ENDINGS.find((kind) => kind in message);
      if (ended) drop();
      else onMessage(message);
    };
    socket.onclose = drop;
    expectAnswer(TIMEOUT);
  }

  function drop() {
    answered();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    outbox = [];
    if (ended) return onTrouble(ended);
    failures += 1;
    onTrouble(failures >= BLOCKED_AFTER ? "blocked" : "offline");
    setTimeout(retry, failures > 1 ? RETRY : GAP);
  }

  async function retry() {
    const status = await probe();
    if (status === 200) return open();
    if (status === 404) return onTrouble("closed");
    failures = 0;
    onTrouble(Date.now() - heardAt > GONE_AFTER ? "gone" : "offline");
    setTimeout(retry, RETRY);
  }

  function flush() {
    if (pausing || !outbox.length) return;
    socket.send(outbox.shift());
    pausing = true;
    setTimeout(() => {
      pausing = false;
      flush();
    }, GAP);
  }

  function post(text) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    outbox = [...outbox.slice(-2), text];
    flush();
    return true;
  }

  function ping() {
    if (!document.hidden && post("ping")) expectAnswer(TIMEOUT);
  }

  /** After a sleep or another network a socket can look open and be dead. A new one is quicker than finding out. */
  function reconnect() {
    if (document.hidden) return;
    [heardAt, failures] = [Date.now(), 0];
    if (socket) drop();
  }

  /** A page that was sent away comes back only by its button. Otherwise it would push out another, or ask for ever. */
  function comeBack() {
    if (!ended || ended === "closed") return;
    ended = null;
    retry();
  }

  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  addEventListener("offline", reconnect);
  setInterval(ping, PING_EVERY);
  if (ended) onTrouble(ended);
  else open();
  return { post: (message) => post(JSON.stringify(message)), comeBack };
}
