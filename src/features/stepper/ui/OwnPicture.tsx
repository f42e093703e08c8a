import { useEffect } from "preact/hooks";
import type { Trace } from "../../../trace/trace.ts";
import type { Playback } from "../../../player/playback.ts";
import { ownPicture, type CellPicture } from "../../../player/views/own-picture.ts";

interface Props {
  playback: Playback;
  /** The lesson's own picture and run. */
  lesson: CellPicture;
  built: Trace;
  /** Given the picture that suits the reader's code, or nothing while the lesson's is on show. */
  onChange: (picture?: CellPicture) => void;
}

export function OwnPicture({ playback, lesson, built, onChange }: Props): null {
  const trace = playback.trace.value ?? built;
  useEffect(() => {
    let isLatest = true;
    if (trace.files[0].source === built.files[0].source) onChange(undefined);
    // Only the whole run shows which picture suits it, and the page should move just once.
    else if (trace.outcome) {
      void ownPicture(lesson, built, trace).then((picture) => isLatest && onChange(picture));
    }
    return () => void (isLatest = false);
  }, [trace, playback.outcome.value]);
  return null;
}
