// Inlined in the head, so that the page is first painted as the reader left it.
{
  const { dataset } = document.documentElement;
  dataset.language = "either";
  try {
    const theme = localStorage.getItem("stepbook-theme");
    if (theme === "light" || theme === "dark") dataset.theme = theme;
    const language = localStorage.getItem("stepbook-language");
    if (language === "ts" || language === "cpp") dataset.language = language;
    if (localStorage.getItem("stepbook-instructor")) dataset.instructor = "on";
  } catch {
    // Storage is blocked, so the defaults stand.
  }
}
