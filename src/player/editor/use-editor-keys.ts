import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { EditorProps, Surface } from "./props.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

interface EditorKeys {
  /** For the element around the textarea or Monaco, so that both answer to the same keys. */
  handlers: JSX.HTMLAttributes<HTMLDivElement>;
  /** The reader means to write here, so Tab should indent. */
  settleIn: () => void;
}

/** Tab moves on after Escape, and for a reader who is only tabbing through the page. */
export function useEditorKeys(props: EditorProps, surface: Surface): EditorKeys {
  const tabLeaves = useRef(true);
  const settleIn = (): void => void (tabLeaves.current = false);

  function commandFor(event: KeyboardEvent): (() => void) | undefined {
    const { onRun, onRunAndAdvance, onToggleBreakpoint } = props;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return onRun;
    if (event.key === "Enter" && event.shiftKey) return onRunAndAdvance;
    if (event.key === "F9" && onToggleBreakpoint) {
      return () => onToggleBreakpoint(surface.caretLine());
    }
    return undefined;
  }

  function onKeyDownCapture(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.isComposing || MODIFIERS.includes(event.key)) return;
    if (event.key === "Tab" && tabLeaves.current) return event.stopPropagation();
    const closesList = event.currentTarget.querySelector(".suggest-widget.visible");
    tabLeaves.current = event.key === "Escape" && !closesList;
    // A Tab that indents may have been meant to move on, so it shows the way out.
    event.currentTarget.toggleAttribute("data-tabbed", event.key === "Tab" && !closesList);
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  function onFocusOut(event: FocusEvent & { currentTarget: HTMLElement }): void {
    const staysInside = event.currentTarget.contains(event.relatedTarget as Node | null);
    if (!staysInside && document.hasFocus()) tabLeaves.current = true;
  }

  return { handlers: { onKeyDownCapture, onFocusOut, onPointerUpCapture: settleIn }, settleIn };
}
