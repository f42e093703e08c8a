// A page that is not where it was built to be finds none of its files. It says so in their place.
{
  const { base, page } = document.currentScript.dataset;
  const isPortable = base.startsWith(".");

  const explain = () => {
    if (location.protocol === "file:") {
      return isPortable
        ? ["This page is apart from its other files.", "Unzip the whole package, then open it."]
        : [
            `It was built for ${base} on a web host, and has been opened from a disk.`,
            "If it is yours, make a copy that works anywhere with “stepbook package site.zip”.",
          ];
    }
    const { pathname } = location;
    const built = new URL(base, location.href).pathname;
    if (isPortable || (page === undefined ? pathname.startsWith(built) : pathname === built + page))
      return undefined;
    const isKnown = page !== undefined && pathname.endsWith(`/${page}`);
    const here = isKnown ? pathname.slice(0, pathname.length - page.length) : "another path";
    return [
      `It was built for ${base} but is served at ${here}, so it cannot find its files.`,
      `If it is yours, move it to ${base}, or build it again with “stepbook build --base ${isKnown ? here : "PATH"}”. A site made with “stepbook package site.zip” works in any folder.`,
      "If you are a student, send this page’s address to your instructor.",
    ];
  };

  const onError = ({ target }) => {
    const lines = target.rel === "stylesheet" && explain();
    if (!lines) return;
    removeEventListener("error", onError, true);
    stop();
    const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const main = make("main");
    main.append(make("h1", "This site is in the wrong place"), ...lines.map((l) => make("p", l)));
    main.style = "max-width:36rem;margin:3rem auto;padding:0 1rem;overflow-wrap:anywhere";
    for (const style of document.querySelectorAll("style, link")) style.remove();
    document.body = make("body");
    document.body.append(main);
    document.documentElement.style = "color-scheme:light dark;font:1.0625rem/1.5 system-ui";
    delete document.documentElement.dataset.script;
  };
  addEventListener("error", onError, true);
  // A host may give the same files at two paths, and a later failure is then only the network's.
  addEventListener("load", () => removeEventListener("error", onError, true));
}
