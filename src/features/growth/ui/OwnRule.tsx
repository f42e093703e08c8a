import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../../../player/editor/use-draft.ts";
import { Editor } from "../../../player/editor/Editor.tsx";
import { OWN_RULE } from "../rules/growth-rules.ts";

interface OwnRuleProps {
  id: string;
  problem?: { line: number; message: string };
  onMeasure: (source: string) => void;
}

export function OwnRule({ id, problem, onMeasure }: OwnRuleProps): JSX.Element {
  const { code: source, isEdited, change, reset, undoReset } = useDraft(id, OWN_RULE);
  const [measured, setMeasured] = useState<string>();

  function measure(): void {
    setMeasured(source);
    onMeasure(source);
  }
  return (
    <div class="growth-own">
      <Editor
        dormant
        label="Your rule"
        value={source}
        problem={source === measured ? problem : undefined}
        onChange={change}
        onRun={measure}
      />
      <div class="toolbar">
        <button type="button" class="button primary" onClick={measure}>
          Measure
        </button>
        <button
          type="button"
          class="button quiet"
          disabled={!isEdited && !undoReset}
          onClick={undoReset ?? reset}
        >
          {undoReset ? "Undo reset" : "Reset"}
        </button>
        <span class="label">Return the new capacity for an array that is full.</span>
      </div>
    </div>
  );
}
