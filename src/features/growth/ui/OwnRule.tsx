import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import { useDraft } from "../../../player/editor/use-draft.ts";
import { Editor } from "../../../player/editor/Editor.tsx";
import { workId } from "../../../storage/code.ts";
import { OWN_RULES } from "../rules/growth-rules.ts";

interface OwnRuleProps {
  id: string;
  language: LanguageName;
  problem?: { line: number; message: string };
  onMeasure: (source: string) => void;
}

export function OwnRule({ id, language, problem, onMeasure }: OwnRuleProps): JSX.Element {
  const {
    code: source,
    isEdited,
    change,
    reset,
    undoReset,
  } = useDraft(workId(id, language), OWN_RULES[language]);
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
        language={language === "cpp" ? "cpp" : "ts"}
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
