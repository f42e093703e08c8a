import { useRef } from "preact/hooks";
import { drafts } from "../records.ts";
import { keyOf } from "../../../storage/record.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { useSaved } from "../../../ui/use-saved.ts";

export interface Answer {
  code: string;
  edit(code: string): void;
  /** Puts other code in its place. Unless that is the starter, the answer is set aside first. */
  replace(code: string): void;
  /** Offered after `replace`, until the code is changed again, here or in another tab. */
  undo?(): void;
}

/** The reader's code for an exercise, saved at every change. */
export function useAnswer(id: string, starter: string): Answer {
  const [draft, save] = useSaved(drafts, id);
  const last = useRef<{ before: string; after: string; kept?: string }>();
  const code = draft?.code ?? starter;
  const put = (text: string): void => save(text === starter ? undefined : { code: text });

  function edit(text: string): void {
    last.current = undefined;
    save({ code: text });
  }

  function replace(after: string): void {
    // A caller may have waited since it was given this function.
    const store = pageStore();
    const key = keyOf(drafts, id);
    const now = store.get(drafts, id)?.code ?? starter;
    if (after === now) return;
    const isOwn = now !== starter;
    const kept = isOwn && after !== starter ? store.keep(key, store.text(key) ?? "") : undefined;
    // Straight after a reset, what is worth having back is the code from before it.
    const before = !isOwn && last.current?.after === now ? last.current.before : now;
    last.current = { before, after, kept };
    put(after);
  }

  const step = last.current;
  function undo(): void {
    if (!step) return;
    last.current = undefined;
    if (step.kept) pageStore().setText(step.kept, undefined);
    put(step.before);
  }

  return { code, edit, replace, undo: step?.after === code ? undo : undefined };
}
