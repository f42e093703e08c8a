import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../rules/sheet.ts";
import { CompilerProgress } from "../../../player/console/CompilerProgress.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import "./marks.css";
import { addFiles, droppedFiles, picked, pickedInFolder, type Picked } from "./picked-files.ts";
import { count, Results } from "./Results.tsx";

interface Part {
  id: string;
  title: string;
}

type Marking =
  | { stage: "marking"; done: number; total?: number; stop: () => void }
  | { stage: "done"; sheet: Sheet }
  | { stage: "broken"; message: string };

/** Marks afresh whenever the files or the part change. */
function useMarking(files: Picked[], part: string): Marking | undefined {
  const [marking, setMarking] = useState<Marking>();
  useEffect(() => {
    if (files.length === 0) return setMarking(undefined);
    const stopper = new AbortController();
    const { signal } = stopper;
    const show = (next: Marking): void => void (signal.aborted || setMarking(next));
    const breakOff = (message: string): void => {
      show({ stage: "broken", message });
      stopper.abort();
    };
    const stop = (): void => breakOff("Stopped before the end.");
    const onProgress = (done: number, total?: number): void =>
      show({ stage: "marking", done, total, stop });
    onProgress(0);
    import("./mark-files.ts")
      .then(({ markFiles }) => markFiles(files, part, { signal, onProgress }))
      .then(
        (sheet) => show({ stage: "done", sheet }),
        (error: Error) => breakOff(`Marking could not begin. ${error.message}`),
      );
    return () => stopper.abort();
  }, [files, part]);
  return marking;
}

/** The whole page takes files: one dropped beside the box would otherwise replace the marks. */
function useDrop(onFiles: (files: Promise<Picked[]>) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const ended = new AbortController();
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles(droppedFiles(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, { signal: ended.signal });
    }
    return () => ended.abort();
  }, []);
  return isOver;
}

export function Marks({ chapters }: { chapters: (Part & { lessons: Part[] })[] }): JSX.Element {
  const [files, setFiles] = useState<Picked[]>([]);
  const [part, setPart] = useState("");
  const [refusal, setRefusal] = useState("");
  const marking = useMarking(files, part);

  function add(more: Picked[]): void {
    setRefusal(more.length === 0 ? "That folder has no files in it." : "");
    if (more.length > 0) setFiles((old) => addFiles(old, more));
  }
  const isOver = useDrop((dropped) =>
    dropped.then(add, () => setRefusal("That folder could not be read. Try Choose files.")),
  );

  return (
    <div class="marks">
      <div class={isOver ? "marks-drop over no-print" : "marks-drop no-print"}>
        <p>Drop {files.length > 0 ? "more" : "your students’"} files here, or a folder of them.</p>
        <div class="marks-controls">
          <FileButton
            multiple
            class={files.length > 0 ? "button" : "button primary"}
            onFiles={(chosen) => add(chosen.map(picked))}
          >
            <Icon name="upload" /> Choose files
          </FileButton>
          <FileButton folder onFiles={(chosen) => add(pickedInFolder(chosen))}>
            Choose a folder
          </FileButton>
          <select
            class="select"
            aria-label="What to mark"
            value={part}
            onChange={(event) => setPart(event.currentTarget.value)}
          >
            <option value="">Mark the whole book</option>
            {chapters.map(({ id, title, lessons }) => (
              <optgroup key={id} label={title}>
                {lessons.length > 1 && <option value={id}>{title}: every lesson</option>}
                {lessons.map((lesson) => (
                  <option key={lesson.id} value={lesson.id}>
                    {lesson.title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
          {files.length > 0 && (
            <button type="button" class="button quiet" onClick={() => setFiles([])}>
              Clear
            </button>
          )}
        </div>
      </div>
      <div class="marks-status">
        <p role="status">
          {refusal && `${refusal} `}
          {marking?.stage === "marking" && `Marking ${count(files.length, "file")}…`}
          {marking?.stage === "done" && summarise(marking.sheet)}
          {marking?.stage === "broken" && marking.message}
        </p>
        {marking?.stage === "marking" && (
          <>
            <progress aria-label="Answers checked" value={marking.done} max={marking.total || 1} />
            <span class="label">
              {marking.total !== undefined && `${marking.done} of ${marking.total} answers`}
            </span>
            <button type="button" class="button" onClick={marking.stop}>
              <Icon name="stop" /> Stop
            </button>
          </>
        )}
        {marking?.stage === "broken" && (
          <button type="button" class="button" onClick={() => setFiles([...files])}>
            Mark again
          </button>
        )}
      </div>
      {marking?.stage === "marking" && <CompilerProgress onCancel={marking.stop} />}
      {marking?.stage === "done" && <Results sheet={marking.sheet} />}
    </div>
  );
}

function summarise({ rows }: Sheet): string {
  const unread = rows.filter(({ problem }) => problem).length;
  const marked = `Marked ${count(rows.length - unread, "file")}.`;
  return unread > 0 ? `${marked} ${count(unread, "file")} could not be read.` : marked;
}
