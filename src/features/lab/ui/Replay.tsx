import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunRequest } from "../../../machine/request.ts";
import { LazyPlayer } from "../../../player/LazyPlayer.tsx";

/** The player, on an input that the report has found. It takes the focus, as it may be far off. */
export function Replay({ request }: { request: RunRequest }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.focus(), [request]);
  return (
    <div class="lab-replay" ref={frame} tabIndex={-1}>
      <LazyPlayer request={request} label="Your sort, step by step" />
    </div>
  );
}
