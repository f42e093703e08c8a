import type { JSX } from "preact";
import { CellMenu } from "../../../../player/share/CellMenu.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { useSaved } from "../../../../ui/use-saved.ts";
import { puzzlePasses } from "../../records.ts";
import { Parsons } from "./Parsons.tsx";
import type { PuzzleProps } from "./types.ts";

/** A puzzle that stands by itself in a lesson, and whose pass can be worth points. */
export function PuzzleCell(props: PuzzleProps): JSX.Element {
  const [pass, savePass] = useSaved(puzzlePasses, props.id);
  function onVerdict(passed: boolean, lines: string[]): void {
    if (passed) savePass({ lines });
    dispatchEvent(new Event("stepbook:checked"));
  }
  return (
    <>
      <Parsons {...props} onVerdict={onVerdict} menu={<CellMenu />} />
      {pass && (
        <p class="exercise-passed">
          <Icon name="check" /> Solved
        </p>
      )}
    </>
  );
}
