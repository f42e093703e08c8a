import { browserBacking, type Backing } from "../../storage/backing.ts";
import { Store, type Trouble } from "../../storage/store.ts";

let store: Store | undefined;

/** The work that this page saves. For the browser only: call it in effects and handlers. */
export function pageStore(): Store {
  return (store ??= new Store(browserBacking(import.meta.env.BASE_URL), report));
}

/** Keeps this page's work somewhere other than the browser's storage. Call it before any island. */
export function replaceBacking(backing: Backing): Store {
  return (store = new Store(backing));
}

function report(trouble: Trouble): void {
  void import("../progress/SaveNotice.tsx").then(({ showSaveNotice }) => showSaveNotice(trouble));
}
