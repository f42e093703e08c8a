import { useState } from "preact/hooks";
import { editedCells } from "../../storage/code.ts";
import { useSaved } from "../../ui/use-saved.ts";

export interface Draft {
  code: string;
  isEdited: boolean;
  change: (code: string) => void;
  reset: () => void;
  /** Offered after a reset, until the code is changed again, here or in another tab. */
  undoReset?: () => void;
}

/** A cell's code as the reader has it, saved at every change. */
export function useDraft(id: string, original: string): Draft {
  const [saved, save] = useSaved(editedCells, id);
  const [discarded, setDiscarded] = useState<string>();
  const code = saved?.code ?? original;
  const change = (text: string): void => {
    if (text !== original) setDiscarded(undefined);
    save(text === original ? undefined : { code: text });
  };
  return {
    code,
    isEdited: code !== original,
    change,
    reset() {
      setDiscarded(code);
      save(undefined);
    },
    undoReset: discarded === undefined || saved ? undefined : () => change(discarded),
  };
}
