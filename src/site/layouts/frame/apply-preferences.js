// Inlined in the head, so that the page is first painted as the reader left it.
{
  const { dataset } = document.documentElement;
  const use = (name) => {
    const language = { ts: "typescript", typescript: "typescript", cpp: "cpp" }[name];
    if (typeof language === "string" && "cpp" in dataset) dataset.language = language;
  };
  dataset.script = "";
  try {
    const theme = localStorage.getItem("stepbook-theme");
    if (theme === "light" || theme === "dark") dataset.theme = theme;
    use(localStorage.getItem("stepbook-language"));
    if (localStorage.getItem("stepbook-instructor")) dataset.instructor = "on";
  } catch {
    // Storage is blocked, so the defaults stand.
  }
  use(new URLSearchParams(location.search).get("language"));
}
