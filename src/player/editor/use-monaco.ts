import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MountedEditor } from "./monaco/mount.ts";
import type { EditorProps, TypeWarning } from "./props.ts";

interface Monaco {
  /** Undefined while the textarea stands in. */
  mounted?: MountedEditor;
  warnings: TypeWarning[];
  failed: boolean;
}

/** Resolves once the reader is neither dragging a selection nor composing a character. */
function watchGestures(area: HTMLElement, signal: AbortSignal): () => Promise<void> {
  let busy = false;
  const on = (target: EventTarget, types: string[], state: boolean): void =>
    types.forEach((type) => target.addEventListener(type, () => (busy = state), { signal }));
  on(area, ["pointerdown", "compositionstart"], true);
  on(area, ["compositionend", "blur"], false);
  on(window, ["pointerup", "pointercancel"], false);
  return async () => {
    while (busy && !signal.aborted) await new Promise((resolve) => setTimeout(resolve, 50));
  };
}

/** Once `wanted`, loads Monaco into `host` and hands it the textarea's text, caret and focus. */
export function useMonaco(
  props: EditorProps,
  wanted: boolean,
  host: RefObject<HTMLElement>,
  area: RefObject<HTMLTextAreaElement>,
): Monaco {
  const [mounted, setMounted] = useState<MountedEditor>();
  const [warnings, setWarnings] = useState<TypeWarning[]>([]);
  const [failed, setFailed] = useState(false);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    // Testing SSR keeps Monaco out of the server's bundle. It does not support touch screens.
    if (import.meta.env.SSR) return;
    if (!wanted || !area.current || matchMedia("(pointer: coarse)").matches) return;
    const unmounted = new AbortController();
    const atRest = watchGestures(area.current, unmounted.signal);
    import("./monaco/mount.ts")
      .then(async ({ mountEditor, whenReady }) => {
        await whenReady();
        await atRest();
        if (unmounted.signal.aborted || !host.current || !area.current) return;
        const editor = mountEditor(host.current, area.current, () => latest.current, setWarnings);
        unmounted.signal.addEventListener("abort", () => editor.dispose());
        setMounted(editor);
      })
      .catch(() => setFailed(true));
    return () => unmounted.abort();
  }, [wanted]);

  useLayoutEffect(() => mounted?.update());
  return { mounted, warnings, failed };
}
