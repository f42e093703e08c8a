/**
 * Sets `data-theme`, `data-language` or `data-instructor` on the root, and remembers it for
 * layouts/frame/apply-preferences.js. These belong to the device, not to the student's saved work.
 */
export function setPreference(
  name: "theme" | "language" | "instructor",
  value: string | undefined,
): void {
  const { dataset } = document.documentElement;
  if (value) dataset[name] = value;
  else delete dataset[name];
  try {
    if (value) localStorage.setItem(`stepbook-${name}`, value);
    else localStorage.removeItem(`stepbook-${name}`);
  } catch {
    // Storage is blocked or full, so the choice lasts for this page only.
  }
}
