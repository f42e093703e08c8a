/** The word lists that a C++ program can open without their being attached. */
import { signal } from "@preact/signals";
import type { RunRequest } from "../../../machine/request.ts";
import { link } from "../../../ui/link.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { ownLists } from "../../games/index.ts";
import type { Files } from "../rules/notebook.ts";
import { namedBy } from "../rules/word-files.ts";

/** The names of those that this edition publishes. */
export const bookLists = signal<string[]>([]);
const fetched = new Map<string, string>();

/** Those that the reader has given to the games. */
export function readersLists(): Files {
  const store = pageStore();
  const lists = store.ids(ownLists).flatMap((id) => store.get(ownLists, id) ?? []);
  return Object.fromEntries(lists.map(({ name, text }) => [name, text]));
}

export function readersListsFor(request: RunRequest): Files {
  const lists = readersLists();
  return Object.fromEntries(namedBy(request, Object.keys(lists)).map((one) => [one, lists[one]]));
}

async function fetchList(name: string): Promise<string> {
  const response = await fetch(link(`/play/words/${encodeURIComponent(name)}`));
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  return response.text();
}

/** An attached file comes before the reader's list of that name, and that before the book's. */
export async function withWordFiles(request: RunRequest): Promise<RunRequest> {
  const files = { ...readersListsFor(request), ...request.files };
  for (const name of namedBy(request, bookLists.value)) {
    if (Object.hasOwn(files, name)) continue;
    try {
      files[name] = fetched.get(name) ?? (await fetchList(name));
    } catch (cause) {
      const message = `The book’s ${name} could not be fetched. Check your connection, and try again.`;
      throw new Error(message, { cause });
    }
    fetched.set(name, files[name]);
  }
  return { ...request, files };
}
