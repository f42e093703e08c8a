// Opened from a disk, a page can load no module. It reads as it does with no JavaScript, and this
// does the little else that reading needs: links between pages, and the choice of language.
if (location.protocol === "file:") {
  const { dataset } = document.documentElement;
  const all = (selector) => document.querySelectorAll(selector);
  dataset.fromDisk = "";
  // Astro leaves an element that is defined already, so no island tries to start.
  customElements.define("astro-island", class extends HTMLElement {});

  const show = (language) => {
    dataset.language = language;
    for (const button of all("#language-switch button"))
      button.ariaPressed = String(button.value === language);
    for (const version of all("[data-anchor]")) {
      const isHidden = version.closest(`[data-only]:not([data-only=${language}])`);
      if (isHidden) version.removeAttribute("id");
      else version.id = version.dataset.anchor;
    }
    for (const link of all("a[href^='.']")) {
      const [, path, query, hash] = /^([^?#]*)([^#]*)(.*)$/.exec(link.getAttribute("href"));
      if (!/\/(index\.html)?$/.test(path)) continue;
      // A browser may keep each file's storage apart, so the language travels in the address.
      const search = "cpp" in dataset ? `?language=${language}` : query;
      link.setAttribute("href", path.replace(/\/$/, "/index.html") + search + hash);
    }
  };

  addEventListener("DOMContentLoaded", () => {
    const note = document.createElement("p");
    note.className = "notice no-print from-disk";
    note.textContent =
      "This copy was opened from a disk, so it is for reading. Stepping, running code, exercises, games, search and saved work need it to be on a web host.";
    document.querySelector("main")?.prepend(note);
    for (const control of all("main :is(button, input, select, textarea)")) control.disabled = true;

    document.getElementById("language-switch")?.classList.remove("needs-script");
    for (const button of all("#language-switch button")) {
      button.onclick = () => {
        show(button.value);
        history.replaceState(null, "", `?language=${button.value}${location.hash}`);
      };
    }
    show(dataset.language);
  });
}
