import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RunRequest } from "../../machine/request.ts";
import type { Shape } from "../../trace/inputs.ts";
import { unpackTrace } from "../../trace/pack.ts";
import { FileList } from "../cells/FileList.tsx";
import { ResetButton } from "../cells/ResetButton.tsx";
import { useDraft } from "../cells/use-draft.ts";
import { useLazy } from "../cells/use-lazy.ts";
import type { Caret } from "../editor/props.ts";
import { freshChance, warmUpMachine } from "../player/runner.ts";
import { Session, useSession } from "../player/session.ts";
import { Stage, type StageProps } from "../player/Stage.tsx";
import { Icon } from "../ui/Icon.tsx";
import { readerIsHere } from "../ui/reader.ts";
import type { CellPicture } from "../views/own-picture.ts";
import { inputOf, withInput, type CellInput, type InputRules } from "./input.ts";
import { InputBar } from "./InputBar.tsx";
import "./stepper.css";

interface Props extends Pick<
  StageProps,
  "label" | "view" | "options" | "sizes" | "highlighted" | "predict"
> {
  /** Course-wide, and for ever: edits are saved under it. */
  id: string;
  /** The lesson's own run, and its trace. */
  request: RunRequest;
  packed: string;
  step?: number | "end";
  /** Without these there is no input to change. */
  rules?: InputRules;
}

/** A lesson's program to step through, give other input, and edit. */
export function Stepper({ id, request, packed, step, rules, ...stage }: Props): JSX.Element {
  const [built] = useState(() => unpackTrace(packed));
  const session = useSession(() => new Session(built, step, request));
  const { playback, runner } = session;
  const trace = playback.trace.value ?? built;
  const draft = useDraft(id, request.source);
  const firstInput = useMemo(() => rules && inputOf(request), []);
  const [input, setInput] = useState(firstInput);
  /** Where the caret went when editing began; undefined when not editing. */
  const [caret, setCaret] = useState<Caret>();
  const editing = caret !== undefined;
  const editor = useLazy(() => import("./editor.ts"), editing);
  const extras = useLazy(() => import("./extras.ts"), readerIsHere.value);
  const [shape, setShape] = useState<Shape>(rules?.sorted ? "sorted" : "random");
  const action = useRef<HTMLButtonElement>(null);
  const shownSource = trace.files[0].source;

  const isOwn = shownSource !== request.source;
  const [ownPicture, setOwnPicture] = useState<CellPicture>();
  useEffect(() => {
    let isLatest = true;
    if (!isOwn) setOwnPicture(undefined);
    // Only the whole run shows which picture suits it, and the page should move just once.
    else if (trace.outcome)
      void extras.module
        ?.ownPicture(stage, built, trace)
        .then((it) => isLatest && setOwnPicture(it));
    return () => void (isLatest = false);
  }, [trace, playback.outcome.value, extras.module]);

  // Stepping is done on the code that ran, so it puts the editor away. The draft is saved.
  useSignalEffect(() => {
    if (playback.step.value > 0) setCaret(undefined);
  });

  const run = (source: string, values: CellInput | undefined, onShown?: () => void): void => {
    void session.run({ ...withInput(request, values), ...freshChance(), source }, 0, onShown);
  };
  const runDraft = (): void =>
    run(draft.code, input, () => {
      const player = action.current?.closest<HTMLElement>(".player");
      if (player?.contains(document.activeElement)) action.current?.focus({ preventScroll: true });
      setCaret(undefined);
      playback.play();
    });
  const changeInput = (values: CellInput): void => {
    setInput(values);
    run(editing ? draft.code : shownSource, values);
  };
  const takeMadeInput = (values: CellInput, made: Shape): void => {
    setShape(made);
    changeInput(values);
  };
  const edit = (): void => {
    const { file, line } = trace.at(playback.step.value);
    playback.pause();
    warmUpMachine();
    setCaret({ line: file === request.file ? line : 1, column: 1 });
  };
  const showOriginal = (): void => {
    if (input === firstInput) session.show(built, 0, request);
    else run(request.source, input);
  };

  const [label, icon, act] = runner.running.value
    ? (["Stop", "stop", () => runner.stop()] as const)
    : editing
      ? (["Run", "play", runDraft] as const)
      : (["Edit", "edit", edit] as const);
  const hasRunDraft = session.request?.source === draft.code;
  const problem = session.outcome.value?.problems.find(({ file }) => file === request.file);
  return (
    <Stage
      {...stage}
      {...ownPicture}
      playback={playback}
      trace={trace}
      shared={session.request}
      tellsProblems={trace === built}
      onInput={(line) => void session.answer(line)}
      resting={!readerIsHere.value}
      menu={
        input && rules?.kind === "numbers"
          ? extras.module?.inputMenu(input, shape, takeMadeInput)
          : []
      }
      editing={editing && editor.module !== undefined}
      editor={
        editor.module && (
          <editor.module.Editor
            fill
            label={`Your version of ${request.file}`}
            value={draft.code}
            onChange={draft.change}
            onRun={runDraft}
            focusAt={caret}
            modules={request.modules}
            highlighted={stage.highlighted?.[trace.files[0].name]}
            problem={editing && hasRunDraft ? problem : undefined}
          />
        )
      }
      codeActions={
        <>
          {!editing && draft.isEdited && (
            <span class="stepper-state">
              {draft.code === shownSource ? "your version" : "your changes are saved"}
            </span>
          )}
          {(editing || isOwn || draft.undoReset) && (
            <ResetButton draft={draft} onReset={showOriginal} onUndo={edit} />
          )}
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
      inputBar={input && rules && <InputBar input={input} rules={rules} onChange={changeInput} />}
    >
      {extras.module && <extras.module.Report session={session} />}
      {(editor.failed || extras.failed) && (
        <p class="cell-waiting">
          Part of this cell did not load. Check your connection, then reload.
        </p>
      )}
      <FileList files={request.files} />
    </Stage>
  );
}
