import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunRequest } from "../../../machine/request.ts";
import { Player } from "../../../player/Player.tsx";
import type { ViewName } from "../../../player/views/registry.ts";

interface Props {
  request: RunRequest;
  label: string;
  view?: ViewName;
  /** Where to begin. */
  step?: number | "end";
}

export function Stepping(props: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="exercise-stepping" ref={box}>
      <Player {...props} shareable scrollsIntoView />
    </div>
  );
}
