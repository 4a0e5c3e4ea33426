// The WebSocket to the game. It reconnects by itself, and the game recognises the phone by its secret.

const BASE = `/${location.pathname.split("/")[1].toUpperCase()}/`;
const RETRY = 400; // milliseconds, as are the others
const TIMEOUT = 1500;
const PING_EVERY = 2000;
const GAP = 80; // between messages: the game closes a connection that sends 20 in a second

/** Read a value in localStorage, or write it if one is given. Without storage, a phone can play until it reloads. */
export function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(BASE + name, value);
    return localStorage.getItem(BASE + name);
  } catch {
    return value ?? null;
  }
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The page's HTTP status, or null; 404 means a restart. Not a socket: browsers delay one that keeps failing. */
async function probe() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT);
  try {
    return (await fetch(BASE, { signal: timeout.signal })).status;
  } catch {
    return null;
  }
}

/** `onMessage` gets each message, and `{ offline: true }` when the connection drops. Returns the function that sends one. */
export function connect(onMessage) {
  const secret = stored("secret") ?? stored("secret", newSecret());
  let socket = null;
  let deadline = null; // for an answer
  let closed = false;
  let outbox = [];
  let pausing = false;

  function expectAnswer() {
    deadline ??= setTimeout(drop, TIMEOUT);
  }

  function answered() {
    clearTimeout(deadline);
    deadline = null;
  }

  function open() {
    socket = new WebSocket(`ws://${location.host}${BASE}socket`);
    socket.onopen = () => {
      answered();
      socket.send(JSON.stringify({ hello: secret }));
    };
    socket.onmessage = ({ data }) => {
      answered();
      if (data === "pong") return;
      const message = JSON.parse(data);
      closed ||= "closed" in message;
      onMessage(message);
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
    onMessage({ offline: true });
    setTimeout(retry, GAP);
  }

  async function retry() {
    const status = await probe();
    if (status === 200) open();
    else if (status === 404) onMessage({ closed: true });
    else setTimeout(retry, RETRY);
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
    if (!document.hidden && post("ping")) expectAnswer();
  }

  // After a sleep or another network a socket can look open and be dead. A new one is quicker than finding out.
  const reconnect = () => socket && !document.hidden && drop();
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  addEventListener("offline", reconnect);
  setInterval(ping, PING_EVERY);
  open();
  return (message) => post(JSON.stringify(message));
}
