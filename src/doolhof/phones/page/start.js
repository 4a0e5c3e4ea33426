// Loads the page a file at a time, since the game takes few connections and a whole family scans at once.

async function start() {
  for (const name of ["pictures", "line", "maze", "panel", "page"]) await import(`./${name}.js`);
  if (!document.styleSheets[0]?.cssRules.length) throw new Error("the style was not loaded");
}

start().catch(() => setTimeout(() => location.reload(), 1000));
