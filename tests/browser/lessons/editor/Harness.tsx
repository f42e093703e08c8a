import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Editor } from "../../../../src/player/editor/Editor.tsx";

const START = `import { alloc } from "stepbook";
import { bubbleSort } from "stepbook/algorithms/bubble-sort";
import { twice } from "./helper";

// Every kind of declaration that a cell can see.
const block = alloc<number>(twice(fromAbove));
bubbleSort([2, 1]);
console.log(\`\${block.length} slots\`);
`;

export function Harness(): JSX.Element {
  const [value, setValue] = useState(START);
  const [events, setEvents] = useState<string[]>([]);
  const [breakpoints, setBreakpoints] = useState<number[]>([]);
  return (
    <div class="cell">
      <Editor
        dormant
        label="Program"
        value={value}
        onChange={setValue}
        onRun={() => setEvents([...events, "run"])}
        onRunAndAdvance={() => setEvents([...events, "advance"])}
        above="let fromAbove = 2;"
        modules={{ "helper.ts": "export const twice = (n: number): number => 2 * n;" }}
        problem={events.length > 0 ? { line: 7, message: "It went wrong here." } : undefined}
        breakpoints={breakpoints}
        onToggleBreakpoint={(line) => setBreakpoints([line])}
      />
      <div class="toolbar">
        <button class="button" onClick={() => setValue(START)}>
          Reset
        </button>
        <output data-testid="events" data-value={value}>
          {events.join()}
        </output>
      </div>
    </div>
  );
}
