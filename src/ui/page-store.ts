import { courseName } from "../machine/site-base.ts";
import { browserStore } from "../storage/browser-store.ts";
import type { Store, Trouble } from "../storage/store.ts";

const WRITING = /^(draft|pass|cell|notebook|call-table)\//;

let store: Store | undefined;

/** The work that this page saves. For the browser only: call it in effects and handlers. */
export function pageStore(): Store {
  return store ?? setPageStore(browserStore(courseName(), report));
}

/** Keeps this page's work somewhere other than the site's storage. Call it before any island. */
export function setPageStore(own: Store): Store {
  // Firefox puts the question to the reader, so it waits until they have written something.
  const stop = own.subscribe((key = "", isOwn) => {
    if (!isOwn || !WRITING.test(key) || !navigator.userActivation.hasBeenActive) return;
    stop();
    void import("./backup/persistence.ts").then((module) => module.askToPersistWeekly());
  });
  return (store = own);
}

function report(trouble: Trouble): void {
  void import("./backup/SaveNotice.tsx").then(({ showSaveNotice }) =>
    showSaveNotice(pageStore(), trouble),
  );
}
