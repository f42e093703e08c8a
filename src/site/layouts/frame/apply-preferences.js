// Inlined in the head, so that the page is first painted as the reader left it.
{
  const { dataset } = document.documentElement;
  const use = (name) => {
    // An address reads the signs of "c++" as spaces, and a listing's tab was once saved as "ts".
    if (/^(cpp|c\+\+|c {2})$/i.test(name) && "cpp" in dataset) dataset.language = "cpp";
    else if (/^(typescript|ts)$/i.test(name)) dataset.language = "typescript";
    else return false;
    return true;
  };
  // In the playground's address, the language is that of a new notebook.
  const named = location.pathname.endsWith("/playground/")
    ? null
    : new URLSearchParams(location.search).get("language");
  if (location.protocol !== "file:") dataset.script = "";
  const key = `stepbook-language ${dataset.course}`;
  try {
    const theme = localStorage.getItem("stepbook-theme");
    if (theme === "light" || theme === "dark") dataset.theme = theme;
    if (localStorage.getItem("stepbook-instructor")) dataset.instructor = "on";
    // Version 0.3 kept one choice for the whole host.
    use(localStorage.getItem(key) ?? localStorage.getItem("stepbook-language"));
    // A link's language lasts for the tab that it opened, and leaves the reader's own choice alone.
    if (self === top) {
      if (use(named)) sessionStorage.setItem(key, dataset.language);
      use(sessionStorage.getItem(key));
    }
  } catch {
    // Storage is blocked, so the defaults stand.
  }
  use(named);
}
