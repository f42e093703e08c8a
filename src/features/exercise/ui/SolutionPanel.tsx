import { diffArrays } from "diff";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { splitLines } from "../../../player/code/escape.ts";
import { languageOfFile } from "../../../player/code/language.ts";
import { useHighlighted, type Highlighted } from "../../../player/code/use-highlighted.ts";
import { ANSWER_FILES } from "../rules/exercise.ts";
import type { PanelProps } from "./types.ts";

/** A line of one side, by index, or a gap that keeps the two sides level. */
type Row = { line: number; differs: boolean } | undefined;

/** As pages/solution.json.ts gives it. An exercise has its own language's part. */
type Solution = Highlighted & { cppSource: string; cppLines?: string[] };

const unmarked = (lines: string[]): Row[] => lines.map((_, line) => ({ line, differs: false }));

function align(mine: string, theirs: string): [Row[], Row[]] {
  const [a, b] = [mine, theirs].map((text) => splitLines(text.trimEnd()).map((l) => l.trim()));
  const sides: [Row[], Row[]] = [[], []];
  const next = [0, 0];
  for (const { added, removed, value } of diffArrays(a, b)) {
    const differs = added || removed;
    const level = Math.max(sides[0].length, sides[1].length);
    sides.forEach((rows, side) => {
      if (side === 0 ? added : removed) return;
      while (!differs && rows.length < level) rows.push(undefined);
      value.forEach(() => rows.push({ line: next[side]++, differs }));
    });
  }
  return sides;
}

function Side(props: { title: string; lines: string[]; rows: Row[] }): JSX.Element {
  const { title, lines, rows } = props;
  return (
    <div>
      <p class="label">{title}</p>
      <pre class="code" tabIndex={0} role="group" aria-label={title}>
        <code>
          {rows.map((row, at) => {
            if (!row) return <span key={at} class="exercise-gap" />;
            const Line = row.differs ? "mark" : "span";
            const html = { __html: lines[row.line] };
            return <Line key={at} class="code-line" dangerouslySetInnerHTML={html} />;
          })}
        </code>
      </pre>
    </div>
  );
}

/** The solution beside the student's code, which it follows as they type and never replaces. */
export function SolutionPanel(props: PanelProps): JSX.Element {
  const { data, isPaired, solutionUrl = "", code } = props;
  const isCpp = data.language === "cpp";
  const [solution, setSolution] = useState<Solution | "missing">();
  const [showsCpp, setShowsCpp] = useState(false);
  const lines = useHighlighted(code, undefined, languageOfFile(ANSWER_FILES[data.language]));
  useEffect(() => {
    fetch(solutionUrl)
      .then((response) => (response.ok ? response.json() : "missing"))
      .then(setSolution, () => setSolution("missing"));
  }, []);
  const source = typeof solution === "object" ? solution[isCpp ? "cppSource" : "source"] : "";
  const [mine, theirs] = useMemo(() => align(code, source), [code, source]);

  if (!solution) return <p class="exercise-note">Loading…</p>;
  if (solution === "missing") return <p class="exercise-note">The solution did not load.</p>;
  const shown = (isCpp && solution.cppLines) || solution.lines;
  // An exercise that cannot be answered in C++ may still have its solution in it.
  const cppLines = isCpp || isPaired ? undefined : solution.cppLines;
  return (
    <>
      {cppLines && (
        <div class="tabs" role="group" aria-label="What to show beside the solution">
          <button class="tab" aria-pressed={!showsCpp} onClick={() => setShowsCpp(false)}>
            Beside your code
          </button>
          <button class="tab" aria-pressed={showsCpp} onClick={() => setShowsCpp(true)}>
            Beside the C++
          </button>
        </div>
      )}
      {cppLines && showsCpp ? (
        <div class="exercise-comparison cpp">
          <Side title="One solution" lines={solution.lines} rows={unmarked(solution.lines)} />
          <Side title="The same in C++" lines={cppLines} rows={unmarked(cppLines)} />
        </div>
      ) : (
        <>
          <div class="exercise-comparison">
            <Side title="Your code" lines={lines} rows={mine} />
            <Side title="One solution" lines={shown} rows={theirs} />
          </div>
          <p class="exercise-note">Marked lines differ. Yours can differ and still be right.</p>
        </>
      )}
    </>
  );
}
