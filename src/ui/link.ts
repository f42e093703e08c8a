import { basePath } from "../machine/site-base.ts";

/** The address of a path in the book, such as "/sorting/bubble-sort/", under the base path. */
export function link(path: string): string {
  return basePath() + path.replace(/^\//, "");
}
