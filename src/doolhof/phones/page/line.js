// The line to the game. It mends itself, and the game knows the phone again by its secret.

const HOME = `/${location.pathname.split("/")[1].toUpperCase()}/`;
const RETRY = 400; // milliseconds, as are the others
const PATIENCE = 1500;
const BEAT = 2000;
const GAP = 80; // between messages: the game closes a line that sends 20 in a second

/** What the browser keeps for this game. One that keeps nothing can still play until it reloads. */
export function kept(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(HOME + name, value);
    return localStorage.getItem(HOME + name);
  } catch {
    return value ?? null;
  }
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether the game is there. Browsers slow down a socket that keeps failing, and this tells of a restart too. */
async function knock() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  try {
    return (await fetch(HOME, { signal: patience.signal })).status;
  } catch {
    return null;
  }
}

/** `hear` gets each message, and `{ offline: true }` when the line drops. Returns the function that sends one. */
export function connect(hear) {
  const secret = kept("secret") ?? kept("secret", newSecret());
  let socket = null;
  let deadline = null; // for an answer
  let closed = false;
  let outbox = [];
  let resting = false;

  function expectAnswer() {
    deadline ??= setTimeout(drop, PATIENCE);
  }

  function answered() {
    clearTimeout(deadline);
    deadline = null;
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${HOME}socket`);
    socket.onopen = () => {
      answered();
      socket.send(JSON.stringify({ hello: secret }));
    };
    socket.onmessage = ({ data }) => {
      answered();
      if (data === "pong") return;
      const message = JSON.parse(data);
      closed ||= "closed" in message;
      hear(message);
    };
    socket.onclose = drop;
    expectAnswer();
  }

  function drop() {
    answered();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    outbox = [];
    if (closed) return;
    hear({ offline: true });
    setTimeout(retry, GAP);
  }

  async function retry() {
    const status = await knock();
    if (status === 200) open();
    else if (status === 404) hear({ closed: true });
    else setTimeout(retry, RETRY);
  }

  function flush() {
    if (resting || !outbox.length) return;
    socket.send(outbox.shift());
    resting = true;
    setTimeout(() => {
      resting = false;
      flush();
    }, GAP);
  }

  function post(text) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    outbox = [...outbox.slice(-2), text];
    flush();
    return true;
  }

  function beat() {
    if (!document.hidden && post("ping")) expectAnswer();
  }

  // After a sleep or another network a socket can look open and be dead. A new one is quicker than finding out.
  const renew = () => socket && !document.hidden && drop();
  document.addEventListener("visibilitychange", renew);
  addEventListener("online", renew);
  addEventListener("offline", renew);
  setInterval(beat, BEAT);
  open();
  return (message) => post(JSON.stringify(message));
}
