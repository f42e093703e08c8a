import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { languageOf, type RunRequest } from "../../../machine/request.ts";
import type { Shape } from "../../../trace/inputs.ts";
import type { Milestone } from "../../../trace/milestones/milestone.ts";
import { unpackTrace } from "../../../trace/pack.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import { FileList } from "../../../player/console/FileList.tsx";
import { Editor } from "../../../player/editor/Editor.tsx";
import { ResetButton } from "../../../player/editor/ResetButton.tsx";
import { underlinesIn } from "../../../player/editor/underlines.ts";
import { useDraft } from "../../../player/editor/use-draft.ts";
import type { Caret } from "../../../player/editor/props.ts";
import { Report } from "../../../player/Report.tsx";
import { freshChance, warmUpMachine } from "../../../player/runner.ts";
import { Session, useSession } from "../../../player/session.ts";
import { Stage, type StageProps } from "../../../player/Stage.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { isEmbed } from "../../../ui/is-embed.ts";
import {
  inputOf,
  withInput,
  type CellInput,
  type InputFault,
  type InputRules,
  type InputTexts,
} from "./input.ts";
import { whyUnfit } from "./input-limits.ts";
import { Cued } from "./Cued.tsx";
import { inputMenu } from "./input-menu.ts";
import { InputBar } from "./InputBar.tsx";
import { InputWarning } from "./InputWarning.tsx";
import { KeptPlace } from "./KeptPlace.tsx";
import { readInput } from "./read-input.ts";
import { useOwnPicture } from "./use-own-picture.ts";
import "./stepper.css";

interface Props extends Pick<
  StageProps,
  "label" | "view" | "options" | "sizes" | "highlighted" | "predict" | "sentences"
> {
  /** Course-wide, and for ever: edits are saved under it. */
  id: string;
  /** The lesson's own run, and its trace. */
  request: RunRequest;
  packed: string;
  milestones: Milestone[];
  step?: number | "end";
  /** Without these there is no input to change. */
  rules?: InputRules;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * A lesson's program to step through, give other input, and edit. The code on show is always the
 * reader's latest: in the editor until it has run, and any move runs it first.
 */
export function Stepper(props: Props): JSX.Element {
  const { id, request, packed, milestones, step, rules, ...stage } = props;
  const [built] = useState(() => unpackTrace(packed));
  const session = useSession(() => {
    const first = new Session(built, step, request);
    first.playback.mark(built, milestones);
    return first;
  });
  const { playback, runner } = session;
  const trace = playback.trace.value ?? built;
  const draft = useDraft(id, request.source);
  const firstInput = useMemo(() => rules && inputOf(request), []);
  const [input, setInput] = useState(firstInput);
  const [firstStep] = useState(playback.step.value);
  /** Set while the reader has the editor open. */
  const [opened, setOpened] = useState<{ caret?: Caret }>();
  const shownSource = trace.files[0].source;
  const editing = opened !== undefined || draft.code !== shownSource;
  // Once it has been wanted the editor stays, and so does its undo history.
  const hasEditor = useRef(false);
  hasEditor.current ||= editing;
  const [shape, setShape] = useState<Shape>(rules?.order === "all" ? "sorted" : "random");
  const action = useRef<HTMLButtonElement>(null);
  const commitInput = useRef<() => void>(null);
  const ownPicture = useOwnPicture(playback, stage, built);

  // Stepping is done on the code that ran, so it puts the editor away. The draft is saved.
  useSignalEffect(() => {
    if (playback.step.value > 0) setOpened(undefined);
  });
  // The draft can change in another tab.
  useLayoutEffect(() => playback.pause(), [draft.code]);

  const wanted = { ...withInput(request, input), source: draft.code };
  const isWanted = (run?: RunRequest): boolean =>
    run?.source === wanted.source && isSame(run.call, wanted.call);
  const run = (source: string, values: CellInput | undefined, onShown?: () => void): void => {
    void session.run({ ...withInput(request, values), ...freshChance(), source }, 0, onShown);
  };
  playback.beforeMove = () => {
    const before = session.request;
    commitInput.current?.();
    // New input has started its own run, which this render has yet to hear of.
    if (session.request !== before) return;
    if (isWanted(runner.running.value ? session.request : session.shown)) return;
    run(draft.code, input, () => setOpened(undefined));
  };
  const runDraft = (): void => {
    run(draft.code, input, () => {
      const player = action.current?.closest<HTMLElement>(".player");
      if (player?.contains(document.activeElement)) action.current?.focus({ preventScroll: true });
      setOpened(undefined);
    });
    playback.play();
  };
  const changeInput = (values: CellInput): void => {
    setInput(values);
    // Closing the editor would move the controls, which the reader may be pressing.
    if (editing) setOpened(opened ?? {});
    run(draft.code, values);
  };
  const takeTyped = (texts: InputTexts): InputFault | undefined => {
    const read = rules && readInput(texts, rules, draft.isEdited);
    if (!read || "error" in read) return read;
    if (!isSame(read, input)) changeInput(read);
  };
  const takeMadeInput = (values: CellInput, made: Shape): void => {
    setShape(made);
    changeInput(values);
  };
  const warmUp = (): void => warmUpMachine(languageOf(request));
  const edit = (): void => {
    const { file, line } = trace.at(playback.step.value);
    playback.pause();
    warmUp();
    setOpened({ caret: { line: file === request.file ? line : 1, column: 1 } });
  };
  const showBuilt = (): void => {
    setInput(firstInput);
    session.show(built, 0, request);
  };
  const showOriginal = (): void => {
    const isUnfit = input && rules && whyUnfit(input.values, rules);
    if (input !== firstInput && !isUnfit) run(request.source, input);
    else showBuilt();
  };
  const restore = (saved: RunRequest, at: number): void => {
    setInput(rules && inputOf(saved));
    void session.run(saved, at);
  };

  const [label, icon, act] = runner.running.value
    ? (["Stop", "stop", () => runner.stop()] as const)
    : editing
      ? (["Run", "play", runDraft] as const)
      : (["Edit", "edit", edit] as const);
  const hasRunDraft = session.request?.source === draft.code;
  const outcome = session.outcome.value;
  const problem = outcome?.problems.find(({ file }) => file === request.file);
  return (
    <Stage
      {...stage}
      {...ownPicture}
      playback={playback}
      trace={trace}
      shared={isWanted(session.request) ? session.request : wanted}
      // Once the code has changed, the author's reasons may no longer be true of it.
      sentences={shownSource === request.source ? stage.sentences : undefined}
      tellsProblems={trace === built}
      onInput={(line) => void session.answer(line)}
      menu={input && rules?.kind === "numbers" ? inputMenu(input, rules, shape, takeMadeInput) : []}
      editing={editing}
      editor={
        hasEditor.current && (
          <Editor
            fill
            language={languageOfFile(request.file ?? "")}
            label={`Your version of ${request.file}`}
            value={draft.code}
            onChange={(code) => {
              setOpened(opened ?? {});
              draft.change(code);
            }}
            onRun={runDraft}
            focusAt={opened?.caret}
            dormant={!opened}
            modules={request.modules}
            highlighted={stage.highlighted?.[trace.files[0].name]}
            problem={editing && hasRunDraft ? problem : undefined}
            underlines={
              outcome && hasRunDraft ? underlinesIn(outcome, request.file ?? "") : undefined
            }
          />
        )
      }
      codeActions={
        <>
          {!editing && draft.isEdited && <span class="stepper-state">your version</span>}
          <ResetButton draft={draft} onReset={showOriginal} onUndo={edit} />
          <button
            ref={action}
            type="button"
            class={label === "Run" ? "button stepper-action primary" : "button stepper-action"}
            title={label === "Run" ? "Ctrl+Enter" : undefined}
            onClick={act}
          >
            <Icon name={icon} />
            {label}
          </button>
        </>
      }
      inputBar={
        input &&
        rules && (
          <InputBar input={input} commitRef={commitInput} onCommit={takeTyped} onFocus={warmUp}>
            <InputWarning input={input} rules={rules} onChange={changeInput} />
          </InputBar>
        )
      }
    >
      <Report session={session} />
      <Cued
        anchor={`cell-${/([\w-]+)(\.cpp)?$/.exec(id)?.[1]}`}
        language={languageOf(request)}
        session={session}
        changed={draft.isEdited ? "code" : isSame(input, firstInput) ? undefined : "input"}
        onOriginalInput={showBuilt}
      />
      {isEmbed() && (
        <KeptPlace
          {...{ id, session, request, firstStep, rules }}
          code={draft.code}
          onRestore={restore}
        />
      )}
      <FileList files={request.files} />
    </Stage>
  );
}
