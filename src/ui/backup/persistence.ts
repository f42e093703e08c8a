/** Whether the browser has agreed never to discard this site's storage of its own accord. */
import { signal } from "@preact/signals";

const ASKED = "stepbook-persist-asked";
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Undefined until the browser has said. */
export const isPersistent = signal<boolean | undefined>(undefined);

async function learn(method: "persisted" | "persist"): Promise<boolean> {
  try {
    return (isPersistent.value = await navigator.storage[method]());
  } catch {
    // The page is not secure, or storage is blocked.
    return (isPersistent.value = false);
  }
}

export const checkPersistence = (): Promise<boolean> => learn("persisted");

/** Firefox asks the reader. Other browsers decide by how much the site is used. */
export const askToPersist = (): Promise<boolean> => learn("persist");

/** A refusal may not be final, but nobody should meet the question on every page. */
export async function askToPersistWeekly(): Promise<void> {
  if (await checkPersistence()) return;
  try {
    if (Date.now() - Number(localStorage.getItem(ASKED)) < WEEK) return;
    localStorage.setItem(ASKED, String(Date.now()));
  } catch {
    // Full storage is all the more reason to ask.
  }
  await askToPersist();
}
