// Loads the scripts one at a time, because the server allows few connections and a whole family scans at once.

async function start() {
  for (const name of ["pictures", "connection", "maze", "panel", "page"]) await import(`./${name}.js`);
  if (!document.styleSheets[0]?.cssRules.length) throw new Error("the style was not loaded");
}

start().catch(() => setTimeout(() => location.reload(), 1000));
