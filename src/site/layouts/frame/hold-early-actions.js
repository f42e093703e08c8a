// A cell is on the page before its script is. What a reader does to it meanwhile is held back, and
// done again once it can answer.
{
  const held = new Map();
  const pause = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  const hold = (event) => {
    const { type, target, key } = event;
    const island = target.closest?.("astro-island[ssr]");
    const button = target.closest?.("button:not([popovertarget])");
    let action;
    if (!island) return;
    if (type === "click" && button) action = () => button.click();
    else if (type === "keydown" && key === "Enter" && target.matches("input")) {
      action = () => target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    } else if (type === "input" || type === "change") {
      const { value } = target;
      action = () => {
        target.value = value;
        target.dispatchEvent(new Event(type, { bubbles: true }));
      };
    } else return;

    if (!held.has(island)) {
      held.set(island, []);
      const replay = async () => {
        // The first pause lets saved work load, and each later one lets the page catch up.
        await pause();
        for (const act of held.get(island)) await pause().then(act);
      };
      island.addEventListener("astro:hydrate", replay, { once: true });
    }
    held.get(island).push(action);
  };
  for (const type of ["click", "keydown", "input", "change"]) addEventListener(type, hold, true);
}
