// What the browser remembers. Without storage, a page can still play until it reloads.

/** The game's own path. It is new each time the game starts. */
export const BASE = `/${location.pathname.split("/")[1].toUpperCase()}/`;

function remembered(storageName, key) {
  let value = null;
  return {
    get() {
      try {
        return window[storageName].getItem(key) ?? value;
      } catch {
        return value;
      }
    },
    set(newValue) {
      value = newValue;
      try {
        window[storageName].setItem(key, newValue);
      } catch {
        // It is only in `value` then.
      }
      return newValue;
    },
  };
}

export const browserId = remembered("localStorage", `${BASE}id`);
export const coveredSeat = remembered("localStorage", `${BASE}covered`); // the colour whose card is covered
export const watching = remembered("sessionStorage", `${BASE}watching`); // for this tab only
export const storedPlan = remembered("sessionStorage", `${BASE}plan`);
export const muted = remembered("localStorage", "muted"); // for later games too

if (location.search === "?watch") {
  watching.set("yes");
  history.replaceState(null, "", BASE); // or a reload would undo "Stop watching"
}
