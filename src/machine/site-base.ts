/**
 * Where the site stands on its host. A script holds no such path, as a packaged site may be moved:
 * it asks its page, where site/layouts/frame/find-base.js has left the answer.
 */

function fromPage(name: "base" | "course"): string {
  return import.meta.env.SSR
    ? import.meta.env.BASE_URL
    : (document.documentElement.dataset[name] ?? "/");
}

/** The path with which the site's addresses begin. It ends in a slash. */
export const basePath = (): string => fromPage("base");

/** What work is saved under: the base path, spelt in one way however the address escapes it. */
export const courseName = (): string => fromPage("course");
