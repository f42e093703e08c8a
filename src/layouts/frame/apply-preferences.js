// Inlined in the head, so that the page is first painted as the reader left it.
{
  const { dataset } = document.documentElement;
  dataset.language = "ts";
  try {
    const theme = localStorage.getItem("stepbook-theme");
    if (theme === "light" || theme === "dark") dataset.theme = theme;
    if (localStorage.getItem("stepbook-language") === "cpp") dataset.language = "cpp";
  } catch {
    // Storage is blocked, so the defaults stand.
  }
}
