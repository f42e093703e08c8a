import type { ComponentProps, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLazy } from "../../../../ui/use-lazy.ts";
import type { HintPuzzle } from "./HintPuzzle.tsx";

/** Fetches and shows the puzzle while its hint is open. The hints lie outside the island. */
export function LastHint(props: ComponentProps<typeof HintPuzzle>): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const { module, failed } = useLazy(() => import("./HintPuzzle.tsx"), isOpen);
  useEffect(() => {
    const exercise = root.current?.closest(".exercise");
    const hint = exercise?.querySelector("[data-last-hint]");
    const look = (): void => setIsOpen(!!hint && !hint.closest("details:not([open])"));
    look();
    // This event does not bubble.
    exercise?.addEventListener("toggle", look, true);
    return () => exercise?.removeEventListener("toggle", look, true);
  }, []);
  return (
    <div ref={root} class="exercise-panel no-print" hidden={!isOpen}>
      {isOpen && module && <module.HintPuzzle {...props} />}
      {isOpen && !module && (
        <p class="exercise-note" role="status">
          {failed ? "The puzzle did not load. Check your connection, then reload." : "Loading…"}
        </p>
      )}
    </div>
  );
}
