import { courseName } from "../machine/site-base.ts";

type Preference = "theme" | "language" | "instructor";

/** Courses on one host share the theme, but each is read in a language of its own. */
export const preferenceKey = (name: Preference): string =>
  name === "language" ? `stepbook-language ${courseName()}` : `stepbook-${name}`;

/**
 * Sets `data-theme`, `data-language` or `data-instructor` on the root, and remembers it for
 * layouts/frame/apply-preferences.js. These belong to the device, not to the student's saved work.
 */
export function setPreference(name: Preference, value: string | undefined): void {
  const { dataset } = document.documentElement;
  if (value) dataset[name] = value;
  else delete dataset[name];
  try {
    if (value) localStorage.setItem(preferenceKey(name), value);
    else localStorage.removeItem(preferenceKey(name));
  } catch {
    // Storage is blocked or full, so the choice lasts for this page only.
  }
}
