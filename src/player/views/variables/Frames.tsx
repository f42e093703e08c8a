import type { JSX } from "preact";
import { formatValue } from "../../../trace/format.ts";
import { count } from "../../../trace/narration-words.ts";
import { nameOfPointee } from "../../../trace/places.ts";
import type { Frame, State, Variable } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { hasItems, objectOf } from "../../../trace/values.ts";
import "./frames.css";

interface Props {
  trace: Trace;
  state: State;
  /** The most characters of any one value. */
  valueLength: number;
  /** The most calls to list. */
  most?: number;
  showsTypes?: boolean;
}

/** What follows a variable's name: "= 5", "→ Node { … }" or, for a second name, "(x) = 5". */
function valueOf(state: State, { name, value, type, alias }: Variable, length: number): string {
  const text = formatValue(state, value, length, type);
  const other = alias && nameOfPointee(state, alias);
  return `${other && other !== name ? `(${other}) ` : ""}${text.startsWith("→") ? "" : "= "}${text}`;
}

/** The call stack with its variables, the running call first. */
export function Frames({ trace, state, valueLength, most = 12, showsTypes }: Props): JSX.Element {
  const isData = ({ value }: Variable): boolean => objectOf(state, value)?.type !== "function";
  const isArray = ({ value }: Variable): boolean => hasItems(objectOf(state, value));
  const variablesOf = (frame: Frame): Variable[] =>
    [...frame.variables, ...frame.captured]
      .filter((variable) => variable.isParameter || isData(variable))
      // Arrays are long and are drawn anyway, so they must not push the rest out of sight.
      .sort((a, b) => Number(isArray(a)) - Number(isArray(b)));
  const frames = [...state.stack, ...(state.returning ? [state.returning] : [])]
    .filter((frame) => frame.name !== "" || variablesOf(frame).length > 0)
    .reverse();
  if (frames.length === 0) {
    return <p class="frames-note">{trace.steps > 0 ? "No variables yet" : "No variables"}</p>;
  }
  return (
    <ol class="frames">
      {frames.slice(0, most).map((frame, depth) => (
        <li key={depth}>
          <span class="frames-name">{frame.name ? `${frame.name}()` : state.words.topLevel}</span>
          {variablesOf(frame).map((variable, index) => (
            <span
              key={index}
              class="frames-variable"
              data-variable={variable.name}
              data-changed={(state.step > 0 && variable.changedAt === state.step) || undefined}
            >
              {showsTypes && variable.type && <span class="frames-type">{variable.type} </span>}
              <var>{variable.name}</var> {valueOf(state, variable, valueLength)}
            </span>
          ))}
        </li>
      ))}
      {frames.length > most && (
        <li class="frames-note">and {count(frames.length - most, "more call")}</li>
      )}
    </ol>
  );
}
