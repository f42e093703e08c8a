import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../storage/store.ts";
import { pageStore } from "./page-store.ts";

/**
 * The page's store, with a new render for every change to it. Undefined on the first render.
 * Each component that reads the store calls this: one given the same store as a prop is not redrawn.
 */
export function useStore(): Store | undefined {
  const [state, setState] = useState<{ store: Store }>();
  useLayoutEffect(() => {
    const refresh = (): void => setState({ store: pageStore() });
    refresh();
    return pageStore().subscribe(refresh);
  }, []);
  return state?.store;
}
