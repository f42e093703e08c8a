import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LanguageName } from "../../../machine/request.ts";
import type { Session } from "../../../player/session.ts";
import { MILESTONE_KINDS } from "../../../trace/milestones/milestone.ts";
import type { Trace } from "../../../trace/trace.ts";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { useLazy } from "../../../ui/use-lazy.ts";
import type { Cue, Followed, Outlined } from "../rules/cue.ts";
import { CUE_EVENT } from "./relay-cues.ts";

interface Props {
  /** The id of the cell's element. */
  anchor: string;
  language: LanguageName;
  session: Session;
  /** What the reader has changed in the run that the text describes. */
  changed?: "code" | "input";
  onOriginalInput: () => void;
}

/** How each thing that the views mark with `data-variable` or `data-identity` is picked out. */
const OUTLINES = `
  &:is(.frames-variable, .grid-marker, .is-box), & > .item-bar { outline: 2px solid var(--accent); outline-offset: 1px; border-radius: 3px }
  &.arrays-marker::after { content: ""; position: absolute; inset: 0.375rem -0.25rem 0; border: 1.5px solid; border-radius: 3px }
  & > .memory-well, &.memory-node-label > :not(text) { stroke: var(--accent); stroke-width: 2.5 }
  & > .memory-name { fill: var(--accent); font-weight: 700 }`;

/** A rule and not a class, so that it holds for any view, as that loads and as it redraws. */
function styleFor(
  anchor: string,
  language: LanguageName,
  { variables, identities }: Outlined,
): string {
  const parts = [
    ...variables.map((name) => `[data-variable="${name}"]`),
    ...identities.map((identity) => `[data-identity="${identity}"]`),
  ];
  return `#${anchor}:is([data-only=${language}], :not([data-only])) :is(${parts.join()}) { ${OUTLINES} }`;
}

/** Does what a phrase of the lesson asks of this stepper. */
export function Cued({ anchor, language, session, changed, onOriginalInput }: Props): JSX.Element {
  const { playback, runner } = session;
  const [asked, setAsked] = useState<Cue>();
  const [done, setDone] = useState<{ cue: Cue; trace: Trace; followed: Followed }>();
  const { module, failed } = useLazy(() => import("../rules/cue.ts"), asked !== undefined);

  useEffect(() => {
    const cell = document.getElementById(anchor);
    if (!cell) return;
    const take = (): void => {
      const { waitingCue } = cell.dataset;
      delete cell.dataset.waitingCue;
      if (!waitingCue) return;
      // Code or input that has been typed is run first, as for any other move.
      playback.beforeMove?.();
      setAsked(JSON.parse(waitingCue));
    };
    const listening = new AbortController();
    cell.addEventListener(CUE_EVENT, take, listening);
    cell.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && setDone(undefined),
      listening,
    );
    take();
    return () => listening.abort();
  }, []);

  const trace = playback.trace.value;
  const isRunning = runner.running.value;
  useLayoutEffect(() => {
    if (!asked || !module || !trace || isRunning) return;
    const followed = module.followCue(trace, asked, playback.step.value);
    const isMilestone = Object.hasOwn(MILESTONE_KINDS, asked.at?.trim().split(/\s/)[0] ?? "");
    if ("step" in followed) playback.goTo(followed.step, isMilestone);
    setDone({ cue: asked, trace, followed });
    setAsked(undefined);
  }, [asked, module, trace, isRunning]);

  const shown = done?.trace === trace ? done : undefined;
  const followed = shown?.followed;
  const isMissing = followed && "missing" in followed;
  const useOriginal = (): void => {
    onOriginalInput();
    setAsked(shown?.cue);
  };
  return (
    <div class="stepper-cued" role="status">
      {followed && "outlined" in followed && (
        <style>{styleFor(anchor, language, followed.outlined)}</style>
      )}
      {failed && <p class="notice error">That did not load. Check your connection, then reload.</p>}
      {followed && changed && (
        <p class="notice">
          {isMissing
            ? `With your ${changed}, the run has no “${followed.missing}”.`
            : `This is the run with your ${changed}, so it may not match the text.`}{" "}
          {changed === "code" ? (
            "Reset brings back the lesson’s code."
          ) : (
            <button type="button" class="link-button" ref={handOnFocus} onClick={useOriginal}>
              Use the lesson’s input
            </button>
          )}
        </p>
      )}
    </div>
  );
}
