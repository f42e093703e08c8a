import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { keyOf, type RecordKind } from "../storage/record.ts";
import { pageStore } from "./page-store.ts";

/**
 * One saved record as state, following changes from other tabs. Saving `undefined` removes it.
 * The first render has to match the built page, so it has no value and `loaded` is false.
 */
export function useSaved<T>(
  kind: RecordKind<T>,
  id: string,
): [value: T | undefined, save: (value: T | undefined) => void, loaded: boolean] {
  const key = keyOf(kind, id);
  const [state, setState] = useState<{ key: string; value: T | undefined }>();
  useLayoutEffect(() => {
    const store = pageStore();
    const load = (changed = key): void => {
      if (changed === key) setState({ key, value: store.get(kind, id) });
    };
    load();
    return store.subscribe(load);
  }, [key]);
  const save = useCallback((value: T | undefined) => pageStore().set(kind, id, value), [key]);
  const loaded = state?.key === key;
  return [loaded ? state.value : undefined, save, loaded];
}
