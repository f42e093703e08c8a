import type { LanguageName } from "../../machine/request.ts";
import { AuthoringError } from "../authoring-error.ts";
import { LANGUAGES } from "../languages.ts";
import type { Lesson } from "../lesson.ts";

const taken = new WeakMap<object, Set<string>>();

/**
 * Checks a cell's id and returns its course-wide form, under which readers' edits are saved.
 * `page` is any object that lasts for one drawing of the page. Each language may use an id once.
 */
export function claimCellId(
  page: object,
  lesson: Lesson,
  kind: string,
  id: unknown,
  only?: LanguageName,
): string {
  if (typeof id !== "string" || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
    throw new AuthoringError(
      lesson.id,
      id === undefined ? `A <${kind}> has no id.` : `"${String(id)}" cannot be a cell's id.`,
      'Give it one of small letters, digits and hyphens, such as id="first-pass", and never change it.',
    );
  }
  const ids = taken.get(page) ?? new Set();
  const fullId = `${lesson.id}/${id}`;
  const claims = (only ? [only] : LANGUAGES).map((language) => `${fullId} in ${language}`);
  if (claims.some((claim) => ids.has(claim))) {
    throw new AuthoringError(lesson.id, `Two cells have the id "${id}".`, "Rename the newer one.");
  }
  taken.set(page, new Set([...ids, ...claims]));
  return fullId;
}

/** For a cell that needs no id. Without one it takes `name`, then `name-2`, in the page's order. */
export function claimOptionalId(page: object, lesson: Lesson, name: string, id: unknown): string {
  let free = name;
  const isTaken = () =>
    LANGUAGES.some((language) => taken.get(page)?.has(`${lesson.id}/${free} in ${language}`));
  for (let n = 2; isTaken(); n++) free = `${name}-${n}`;
  return claimCellId(page, lesson, name, id ?? free);
}
