import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../rules/sheet.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { handOnFocus } from "../../../ui/hand-on-focus.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLazy } from "../../../ui/use-lazy.ts";
import { count, MarkingStatus } from "./MarkingStatus.tsx";
import "./marks.css";
import type { Watch } from "./page-runners.ts";
import { addFiles, droppedFiles, picked, pickedInFolder, type Picked } from "./picked-files.ts";
import { Results } from "./Results.tsx";
import { useMarking } from "./use-marking.ts";

interface Part {
  id: string;
  title: string;
}

interface Props {
  chapters: (Part & { lessons: Part[] })[];
  assignments: Part[];
}

/** Sets an assignment apart from a chapter of the same id, in the list of what to mark. */
const ASSIGNMENT = "assignment:";

/** Marks work files by exercise: the whole book, or the `part` of it. */
function BookMarking({ files, part }: { files: Picked[]; part: string }): JSX.Element {
  const mark = async (watch: Watch) =>
    (await import("./mark-files.ts")).markFiles(files, part, watch);
  const marking = useMarking(files.length > 0 ? mark : undefined, [files, part]);
  const sheet = marking?.stage === "done" ? marking.result : undefined;
  return (
    <>
      <MarkingStatus marking={marking} job="answer" summary={sheet && summarise(sheet)} />
      {sheet && <Results sheet={sheet} />}
    </>
  );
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

export function Marks({ chapters, assignments }: Props): JSX.Element {
  const [files, setFiles] = useState<Picked[]>([]);
  const [part, setPart] = useState("");
  const [refusal, setRefusal] = useState("");
  const assignment = assignments.find(({ id }) => part === ASSIGNMENT + id)?.id;
  const lazy = useLazy(() => import("./assignment/AssignmentMarking.tsx"), !!assignment);
  const needsAssignment =
    !assignment &&
    assignments.length > 0 &&
    files.some(({ path }) => /\.(zip|csv|cpp|ts)$/i.test(path));

  // The address keeps the assignment, so that a reload comes back to its changes.
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get("assignment");
    if (assignments.some(({ id }) => id === asked)) setPart((old) => old || ASSIGNMENT + asked);
  }, []);
  function choose(value: string): void {
    setPart(value);
    const query = value.startsWith(ASSIGNMENT)
      ? `?assignment=${value.slice(ASSIGNMENT.length)}`
      : "";
    history.replaceState(history.state, "", location.pathname + query);
  }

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
        <p>
          {assignment
            ? "Drop the LMS’s zip and its gradebook here."
            : `Drop ${files.length > 0 ? "more" : "your students’"} files here, or a folder of them.`}
        </p>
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
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">Mark the whole book</option>
            {assignments.length > 0 && (
              <optgroup label="Assignments">
                {assignments.map(({ id, title }) => (
                  <option key={id} value={ASSIGNMENT + id}>
                    {title}
                  </option>
                ))}
              </optgroup>
            )}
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
      <div role="alert">
        {refusal && <p class="marks-ask notice error">{refusal}</p>}
        {assignment && lazy.failed && (
          <p class="marks-ask notice error">
            Marking did not load. Check the connection, and reload.
          </p>
        )}
      </div>
      {needsAssignment && (
        <div class="marks-ask notice no-print">
          <p role="status">Which assignment are these files for?</p>
          {assignments.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              class="button"
              ref={handOnFocus}
              onClick={() => choose(ASSIGNMENT + id)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      {assignment && lazy.module && (
        <lazy.module.AssignmentMarking key={assignment} id={assignment} files={files} />
      )}
      {!assignment && (!needsAssignment || files.some(({ path }) => /\.json$/i.test(path))) && (
        <BookMarking files={files} part={part} />
      )}
    </div>
  );
}

function summarise({ rows }: Sheet): string {
  const unread = rows.filter(({ problem }) => problem).length;
  const marked = `Marked ${count(rows.length - unread, "file")}.`;
  return unread > 0 ? `${marked} ${count(unread, "file")} could not be read.` : marked;
}
