import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { languageOf, type RunRequest } from "../machine/request.ts";
import { unpackTrace } from "../trace/pack.ts";
import type { Trace } from "../trace/trace.ts";
import { handOnFocus } from "../ui/hand-on-focus.ts";
import { Icon } from "../ui/Icon.tsx";
import { VIEWS, type ViewName } from "./views/registry.ts";
import type { ViewEntry, ViewOptions } from "./views/view.ts";
import { defaultView } from "./default-view.ts";
import type { MenuItem } from "./Menu.tsx";
import { Report } from "./Report.tsx";
import { Session, useSession } from "./session.ts";
import { Stage, type StageProps } from "./Stage.tsx";

export interface PlayerProps extends Pick<
  StageProps,
  "highlighted" | "onView" | "breakpoints" | "scrollsIntoView"
> {
  /** Run in the sandbox, and again whenever its identity changes, unless a trace is given too. */
  request?: RunRequest;
  /** A finished run, from `packTrace`. */
  packed?: string;
  /** A finished run. */
  trace?: Trace;
  view?: ViewName;
  options?: ViewOptions;
  /** Where to begin. */
  step?: number | "end";
  /** Of the picture, in rem. */
  height?: number;
  label?: string;
  menu?: MenuItem[];
  /** Offers `request` to Share and Open in playground. */
  shareable?: boolean;
  onStep?: (step: number) => void;
}

const heightOf = (view?: ViewEntry): number => (view?.isTall ? 25 : 19);

/** Steps through any run, inside whatever frame its parent gives it. */
export function Player(props: PlayerProps): JSX.Element {
  const { request, packed, step, label = "Step through the run" } = props;
  const given = useMemo(
    () => props.trace ?? (packed === undefined ? undefined : unpackTrace(packed)),
    [props.trace, packed],
  );
  const session = useSession(() => new Session(given, step, request));
  const { playback, runner } = session;
  useLayoutEffect(() => {
    if (given) session.show(given, step, request);
    else if (request) void session.run(request, step);
  }, [given, request]);

  const trace = playback.trace.value;
  const outcome = session.outcome.value;
  const view = useMemo(
    () => props.view ?? (trace && defaultView(trace)),
    [props.view, trace, outcome],
  );
  const height = props.height ?? heightOf(view && VIEWS[view]);
  const current = playback.step.value;
  useEffect(() => props.onStep?.(current), [current]);

  const stop = runner.running.value && (
    <button type="button" class="button" ref={handOnFocus} onClick={() => runner.stop()}>
      <Icon name="stop" /> Stop
    </button>
  );
  const hasNoSteps = outcome !== undefined && outcome !== playback.outcome.value;
  if (!trace || !view || hasNoSteps) {
    return (
      <div class="player not-prose" role="group" aria-label={label}>
        {stop && (
          <div class="player-blank" style={`height:${height + 12}rem`}>
            Recording the run… {stop}
          </div>
        )}
        <Report session={session} />
      </div>
    );
  }
  return (
    <Stage
      playback={playback}
      trace={trace}
      label={label}
      view={view}
      options={props.options}
      sizes={{
        wide: height,
        narrow: height,
        codeLines: Math.max(...trace.files.map(({ source }) => source.split("\n").length)),
      }}
      highlighted={props.highlighted}
      menu={props.menu}
      shared={props.shareable ? session.request : undefined}
      breakpoints={props.breakpoints}
      onView={props.onView}
      scrollsIntoView={props.scrollsIntoView}
      tellsProblems={trace === given}
      onInput={request && ((line) => void session.answer(line))}
      onEndInput={
        request && languageOf(request) === "cpp" ? () => void session.endInput() : undefined
      }
      codeActions={stop}
    >
      <Report session={session} />
    </Stage>
  );
}
