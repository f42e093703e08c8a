import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RunRequest } from "../machine/request.ts";
import type { Sentences } from "../trace/narration-authored.ts";
import type { Position, State } from "../trace/state.ts";
import type { Trace } from "../trace/trace.ts";
import { scrollToFoot } from "../ui/reveal.ts";
import type { Highlighted } from "./code/use-highlighted.ts";
import { Console } from "./console/Console.tsx";
import { VIEWS, type ViewName } from "./views/registry.ts";
import { Frames } from "./views/variables/Frames.tsx";
import type { ViewEntry, ViewOptions } from "./views/view.ts";
import { breakpointsKeptIn, gutterOf, type Breakpoints } from "./breakpoints.ts";
import { CodePane } from "./CodePane.tsx";
import { Controls, handleKey } from "./Controls.tsx";
import { DebugTools } from "./DebugTools.tsx";
import { playerMenu, predictSetting, toolItems } from "./menu-items.ts";
import { Menu, type MenuItem } from "./Menu.tsx";
import { LazyMilestoneTable, useMilestones } from "./Milestones.tsx";
import { Narration } from "./Narration.tsx";
import { Picture } from "./Picture.tsx";
import type { Playback } from "./playback.ts";
import { playbacks } from "./present/playbacks.ts";
import { Quiz } from "./Quiz.tsx";
import { sinceCall } from "./since-call.ts";
import { stageOf, type Sizes } from "./sizes.ts";
import "./player.css";
import "./layout.css";
import "./controls.css";

export interface StageProps {
  playback: Playback;
  /** The playback's trace. */
  trace: Trace;
  label: string;
  view: ViewName;
  options?: ViewOptions;
  sizes: Sizes;
  /** Code coloured at build time, by file name. */
  highlighted?: Record<string, Highlighted>;
  menu?: MenuItem[];
  /** The reader has chosen another view. */
  onView?: (name: ViewName) => void;
  /** The run, for Share and Open in playground. */
  shared?: RunRequest;
  /** Breakpoints that outlast the player. Given these, it opens with its debugging tools. */
  breakpoints?: Breakpoints;
  /** See `Narration`. */
  tellsProblems?: boolean;
  sentences?: Sentences;
  /** Given a line of input when the run has ended as `waiting`. */
  onInput?: (line: string) => void;
  onEndInput?: () => void;
  /** In the bar over the code. */
  codeActions?: ComponentChildren;
  /** Laid over the code while `editing`. */
  editor?: ComponentChildren;
  editing?: boolean;
  /** Begins in Predict mode. */
  predict?: boolean;
  /** The reader has just asked for this player, so the page scrolls to it as it appears. */
  scrollsIntoView?: boolean;
  /** Over the picture. */
  inputBar?: ComponentChildren;
  /** Under the controls, where they can come and go without moving them. */
  children?: ComponentChildren;
}

const NO_OPTIONS = {};
/** In steps. After a longer jump everything would fly about, which is slow and tells nothing. */
const LONGEST_SLIDE = 100;

const keys = new WeakMap<Trace, number>();

/** Each run has its own questions and its own score. */
function keyOf(trace: Trace): number | undefined {
  if (!keys.has(trace)) keys.set(trace, Math.random());
  return keys.get(trace);
}

/** Code, picture, variables, narration and controls: all that a player shows of its playback. */
export function Stage(props: StageProps): JSX.Element {
  const { playback, trace, editing, inputBar, menu = [] } = props;
  const step = playback.step.value;
  const outcome = playback.outcome.value;
  const playing = playback.playing.value;
  const lastStep = playback.lastStep.value;
  const state = useMemo(() => trace.at(step), [trace, step, outcome]);
  const prints = useMemo(
    () => sinceCall(trace, trace.at(lastStep)).output !== "",
    [trace, lastStep],
  );
  const [chosenView, setView] = useState<ViewName>();
  const [predicts, setPredicts] = useState(props.predict ?? false);
  const byMilestone = {
    playback,
    milestones: useMilestones(playback, trace),
    showsTable: useSignal(false),
  };
  const canPredict = trace.input !== undefined;
  const [missed, setMissed] = useState<{ state: State; line: number }>();
  const view = chosenView ?? props.view;
  const chooseView = (name: ViewName): void => {
    setView(name);
    props.onView?.(name);
  };
  const { showsVariables }: ViewEntry = VIEWS[view];
  const { pane, narrowPane, style, pictureStyle } = stageOf(props.sizes, Boolean(inputBar));

  // The strip shows three lines at most, and calls that are out of sight would only slow each step.
  const [listed, setListed] = useState<number | undefined>(3);
  const listAll = (): void => setListed(undefined);

  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (props.scrollsIntoView && screen.current) scrollToFoot(screen.current);
  }, []);

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (root.current && playbacks.set(root.current, playback)), [playback]);
  const [isDebugging, setDebugging] = useState(props.breakpoints !== undefined);
  const ownBreakpoints = useSignal<Position[]>([]);
  const breakpoints = isDebugging
    ? (props.breakpoints ?? breakpointsKeptIn(ownBreakpoints))
    : undefined;
  // Code that has yet to run has no steps.
  const sharedStep = props.shared?.source === trace.files[0].source ? step : 0;
  const run = props.shared && {
    request: props.shared,
    step: sharedStep,
    view,
    options: props.options,
  };

  // Nothing slides until the reader has moved: not on load, and not into a new run.
  const moved = useRef<{ trace: Trace; from: number; to: number }>();
  const from = moved.current?.trace === trace ? moved.current.to : 0;
  if (step !== from) moved.current = { trace, from, to: step };
  const slides =
    moved.current?.trace === trace && Math.abs(step - moved.current.from) <= LONGEST_SLIDE;
  const slide = !slides ? 0 : playing ? playback.interval * 0.8 : 1000;

  const file = trace.files.find(({ name }) => name === state.file) ?? trace.files[0];
  const isEnd = step === lastStep;
  const problem = isEnd
    ? outcome?.problems
        .map((one) => ({ ...one, ...one.inside }))
        .find((one) => one.file === file.name)
    : undefined;
  const waits = outcome?.status === "waiting";
  const hasConsole = prints || waits || Boolean(outcome?.typed.length);
  return (
    <div
      ref={root}
      class="player not-prose"
      role="group"
      aria-label={props.label}
      tabIndex={-1}
      data-editing={editing || undefined}
      onKeyDown={(event) => handleKey(playback, event)}
    >
      <div ref={screen} class="player-screen">
        <div class="player-stage" style={style}>
          <div class="player-source">
            <div class="player-bar">
              <span class="player-file">{editing ? trace.files[0].name : file.name}</span>
              {props.codeActions}
            </div>
            <div class="player-sheet">
              <CodePane
                file={file}
                highlighted={props.highlighted?.[file.name]}
                state={state}
                problemLine={problem?.line}
                gutter={breakpoints && gutterOf(breakpoints, file.name)}
                onLine={(line) =>
                  playback.runTo({ file: file.name, line }) || setMissed({ state, line })
                }
              />
              {props.editor && <div class="player-editor">{props.editor}</div>}
            </div>
          </div>
          <div class="player-side">
            {inputBar}
            <Picture
              view={view}
              trace={trace}
              state={state}
              options={props.options ?? NO_OPTIONS}
              size={pane}
              narrowSize={narrowPane}
              style={pictureStyle}
              seek={(to) => playback.seek(to)}
              slide={slide < 40 ? 0 : Math.round(slide)}
            />
          </div>
        </div>
        {(!showsVariables || hasConsole) && (
          <div class="player-band">
            {!showsVariables && (
              <div
                class="player-variables"
                role="group"
                aria-label="Variables and calls"
                tabIndex={0}
                onScroll={listAll}
                onFocus={listAll}
              >
                <Frames trace={trace} state={state} valueLength={28} most={listed} />
              </div>
            )}
            {hasConsole && (
              <Console
                {...sinceCall(trace, isEnd && outcome ? outcome : state)}
                onInput={isEnd && waits ? props.onInput : undefined}
                onEndInput={props.onEndInput}
                rows={3}
                placeholder="No output yet"
                quiet
                brief
              />
            )}
          </div>
        )}
        <div class="player-commentary">
          <Narration
            trace={trace}
            state={state}
            playing={playing}
            tellsProblems={props.tellsProblems ?? false}
            sentences={props.sentences}
            milestone={playback.reached.value}
            aside={
              missed?.state === state ? `This run never stops on line ${missed.line}.` : undefined
            }
          />
          {predicts && canPredict && <Quiz key={keyOf(trace)} playback={playback} trace={trace} />}
        </div>
        <Controls {...byMilestone}>
          <Menu
            items={[
              ...playerMenu(playback, view, chooseView),
              ...(canPredict ? [predictSetting(predicts, setPredicts)] : []),
              ...(menu.length > 0 ? ["divider" as const, ...menu] : []),
              ...toolItems({ root, isDebugging, setDebugging, run }),
            ]}
          />
        </Controls>
      </div>
      <LazyMilestoneTable {...byMilestone} trace={trace} />
      {breakpoints && <DebugTools {...{ playback, trace, state }} breakpoints={breakpoints.all} />}
      {props.children}
    </div>
  );
}
