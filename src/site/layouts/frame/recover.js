// A new deployment removes the scripts that an open page has yet to load. When one fails, this asks
// whether the page has changed, and if so reloads it. Inline, since any file may be the one gone.
{
  const namesIn = (html) => html.match(/_astro\/[\w.-]+/g) ?? [];
  // A page that is half read lacks names that it has yet to come to, and would seem out of date.
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  const recover = async () => {
    await parsed;
    // From a disk, or at the wrong path, no reload would help.
    if (!("script" in document.documentElement.dataset)) return;
    const response = await fetch(location.href, { cache: "no-store" }).catch(() => {});
    if (!response?.ok) return;
    const own = namesIn(document.documentElement.outerHTML);
    const news = namesIn(await response.text()).find((name) => !own.includes(name));
    if (!news || news === history.state?.reloadedFor) return;
    history.replaceState({ ...history.state, reloadedFor: news, isRecovering: true }, "");
    dispatchEvent(new Event("stepbook:reloading"));
    location.reload();
  };
  // A frame's work may be held by its parent alone, so only the reader reloads one.
  if (self === top) {
    for (const type of ["vite:preloadError", "astro:hydration-error", "stepbook:load-failed"]) {
      addEventListener(type, recover);
    }
    addEventListener("error", ({ target }) => (target.src || target.href) && recover(), true);
  }
}
