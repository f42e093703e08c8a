import { useEffect, useState } from "preact/hooks";
import type { Trace } from "../../../trace/trace.ts";
import type { Playback } from "../../../player/playback.ts";
import type { CellPicture } from "../../../player/views/own-picture.ts";

/** The picture that suits the reader's code, or nothing while the lesson's own run is on show. */
export function useOwnPicture(
  playback: Playback,
  lesson: CellPicture,
  built: Trace,
): CellPicture | undefined {
  const [picture, setPicture] = useState<CellPicture>();
  const trace = playback.trace.value ?? built;
  useEffect(() => {
    let isLatest = true;
    if (trace.files[0].source === built.files[0].source) setPicture(undefined);
    // Only the whole run shows which picture suits it, and the page should move just once.
    else if (trace.outcome) {
      import("../../../player/views/own-picture.ts")
        .then(({ ownPicture }) => ownPicture(lesson, built, trace))
        // If that cannot be fetched, the lesson's own picture still draws the run.
        .then(
          (own) => isLatest && setPicture(own),
          () => undefined,
        );
    }
    return () => void (isLatest = false);
  }, [trace, playback.outcome.value]);
  return picture;
}
