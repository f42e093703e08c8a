import { link } from "../../course/link.ts";
import { browserBacking, memoryBacking, type Backing } from "../../storage/backing.ts";

function parentName(): string | undefined {
  if (self === parent) return "alone";
  const origin = location.ancestorOrigins?.[0] ?? URL.parse(document.referrer)?.origin;
  return origin && origin !== "null" ? encodeURIComponent(origin) : undefined;
}

/**
 * Where an embed's work waits while its parent keeps none. It is apart from the site's work, and
 * from the work done inside any other site, so a parent is only ever handed what was done in it.
 */
export function localCopy(id: string): Backing {
  const name = parentName();
  if (name) return browserBacking(link(`/embed/${id}/${name}/`));
  return {
    ...memoryBacking(),
    set() {
      throw new Error("A parent with no name cannot be told from another.");
    },
  };
}
