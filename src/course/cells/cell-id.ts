import { AuthoringError } from "../authoring-error.ts";
import type { Lesson } from "../lesson.ts";

const taken = new WeakMap<object, Set<string>>();

/**
 * Checks a cell's id and returns its course-wide form, under which readers' edits are saved.
 * `page` is any object that lasts for one drawing of the page.
 */
export function claimCellId(page: object, lesson: Lesson, kind: string, id: unknown): string {
  if (typeof id !== "string" || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) {
    throw new AuthoringError(
      lesson.id,
      id === undefined ? `A <${kind}> has no id.` : `"${String(id)}" cannot be a cell's id.`,
      'Give it one of small letters, digits and hyphens, such as id="first-pass", and never change it.',
    );
  }
  const ids = taken.get(page) ?? new Set();
  const fullId = `${lesson.id}/${id}`;
  if (ids.has(fullId)) {
    throw new AuthoringError(lesson.id, `Two cells have the id "${id}".`, "Rename the newer one.");
  }
  taken.set(page, ids.add(fullId));
  return fullId;
}

/** For a cell that needs no id. Without one it takes `name`, then `name-2`, in the page's order. */
export function claimOptionalId(page: object, lesson: Lesson, name: string, id: unknown): string {
  let free = name;
  for (let n = 2; taken.get(page)?.has(`${lesson.id}/${free}`); n++) free = `${name}-${n}`;
  return claimCellId(page, lesson, name, id ?? free);
}
