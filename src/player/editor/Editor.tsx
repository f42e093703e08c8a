import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import "../code/code.css";
import { splitLines } from "../code/escape.ts";
import { CppNotice } from "./CppNotice.tsx";
import "./editor.css";
import { looksLikeCpp } from "./looks-like-cpp.ts";
import type { EditorProps, Surface } from "./props.ts";
import { StandIn } from "./StandIn.tsx";
import { SymbolRow } from "./SymbolRow.tsx";
import { offsetOf } from "./text-edits.ts";
import { useEditorKeys } from "./use-editor-keys.ts";
import { useMonaco } from "./use-monaco.ts";

const MAX_LINES = 80;

/** A textarea at once, and Monaco in its place as soon as that has loaded. */
export function Editor(props: EditorProps): JSX.Element {
  const { value, focusAt, minLines = 1, language = "ts" } = props;
  const host = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const [isActive, setActive] = useState(!props.dormant);
  const { mounted, warnings, failed } = useMonaco(props, isActive, host, area);
  const surface = mounted ?? textareaSurface(() => area.current);
  const keys = useEditorKeys(props, surface);
  const isStrayCpp = useMemo(
    () => isActive && language === "ts" && looksLikeCpp(value),
    [isActive, value],
  );
  const helpId = useId();

  useLayoutEffect(() => {
    // The reader may have clicked into the code before the page's script arrived.
    if (focusAt || !props.dormant || document.activeElement === area.current) setActive(true);
  }, [focusAt, props.dormant]);

  useLayoutEffect(() => {
    if (!focusAt) return;
    surface.focusAt(focusAt);
    keys.settleIn();
  }, [focusAt]);

  const lines = Math.min(Math.max(splitLines(value).length, minLines), MAX_LINES);
  const warning = isStrayCpp ? undefined : warnings[0];
  return (
    <div class={props.fill ? "editor fill" : "editor"} data-pagefind-ignore>
      <div class="editor-frame" style={`--lines:${lines}`}>
        <div
          {...keys.handlers}
          class="editor-surface"
          onClick={() => setActive(true)}
          onInput={() => setActive(true)}
        >
          <div class="editor-monaco" ref={host} />
          {!mounted && <StandIn {...props} area={area} describedBy={helpId} />}
        </div>
        <span id={helpId} class="editor-help">
          To leave the editor, press Escape and then Tab.
        </span>
        <div class="editor-status" role="status">
          {warning && (
            <button
              type="button"
              title={`${warning.message} You can still run the code.`}
              onClick={() => mounted?.explain(warning)}
            >
              <b>{warnings.length > 1 ? `${warnings.length} warnings` : "Warning"}</b> Line{" "}
              {warning.line}: {warning.message}
            </button>
          )}
          {failed && <span>The full editor did not load. This plain one still works.</span>}
        </div>
      </div>
      {!mounted && <SymbolRow area={area} language={language} />}
      <div role="status">
        {isStrayCpp && <CppNotice source={value} onMove={props.onMoveToCpp} />}
      </div>
    </div>
  );
}

function textareaSurface(area: () => HTMLTextAreaElement | null): Surface {
  return {
    focusAt(caret) {
      const offset = offsetOf(area()?.value ?? "", caret);
      area()?.setSelectionRange(offset, offset);
      area()?.focus();
    },
    caretLine: () => splitLines(area()?.value.slice(0, area()?.selectionStart) ?? "").length,
  };
}
