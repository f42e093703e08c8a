import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OpenNotebook } from "./open-notebook.ts";

/** Answers the open notebook's requests for a cell to take the focus. Gives the ref for its element. */
export function useCellFocus(
  opened: OpenNotebook,
  id: string,
  write: () => void,
): RefObject<HTMLElement> {
  const root = useRef<HTMLElement>(null);
  const request = opened.focus.value;
  useLayoutEffect(() => {
    if (request?.cell !== id) return;
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: "nearest" });
    if (request.writes) write();
  }, [request]);
  return root;
}
