import type { Frame, State, Variable } from "../../../../trace/state.ts";
import { referenceIn } from "../../../../trace/values.ts";
import { isPlainFunction } from "./cells.ts";
import { frameKey, shortAddress, shorten } from "./keys.ts";
import { foldCell, type CellMaker } from "./objects.ts";
import type { Box, Cell, Detail } from "./snapshot.ts";

/** Declared functions and classes are the program's text, and would only crowd out its data. */
function isDeclaration(state: State, variable: Variable): boolean {
  const id = referenceIn(variable.value);
  if (id === undefined || variable.isParameter) return false;
  const object = state.object(id);
  return object.name === variable.name && isPlainFunction(object);
}

/** Labels a variable's cell as its declaration would: `int row[3]`. */
function declared(cell: Cell, { type, address }: Variable, detail: Detail): Cell {
  if (!type) return cell;
  const [, base = type, lengths = ""] = /^([^([]+)(\[.*\])$/.exec(type) ?? [];
  const at = detail.addresses && address !== undefined ? `${shortAddress(address)} ` : "";
  // A nested cell has a line to itself for its label.
  const room = cell.inner ? 2 * detail.characters + 4 : detail.characters + 2;
  return { ...cell, type: at + shorten(base, room), label: cell.label + lengths };
}

function frameBox(state: State, frame: Frame, cell: CellMaker, detail: Detail): Box {
  const key = frameKey(frame.id);
  const variables = [...frame.captured, ...frame.variables].filter(
    (variable) => !isDeclaration(state, variable),
  );
  const hidden = Math.max(0, variables.length - detail.items);
  const cells = variables.slice(hidden).map((each, index) => {
    const { name, slot = `${index} ${name}`, alias, value } = each;
    return declared(cell(`${key}:${slot}`, name, alias ?? value, each), each, detail);
  });
  if (hidden > 0) cells.unshift(foldCell(key, hidden));
  const title = frame.name
    ? `${shorten(frame.name, detail.characters + 4)}()`
    : state.words.topLevel;
  return { key, id: frame.id, kind: "frame", title, cells };
}

/** The call stack, outermost first, with the middle of a deep one folded. */
export function frameBoxes(state: State, cell: CellMaker, detail: Detail): Box[] {
  const count = state.depth + (state.returning ? 2 : 1);
  const hidden = count > detail.frames ? count - detail.frames + 1 : 0;
  // Where the top level is only a home for globals, the program's own outermost call stays too.
  const outer = detail.skipsTopLevel && hidden > 0 ? 2 : 1;
  const frames = Array.from({ length: outer }, (_, depth) => state.frameAt(depth));
  for (let depth = outer + hidden; depth <= state.depth; depth++) frames.push(state.frameAt(depth));
  if (state.returning) frames.push(state.returning);
  const boxes = frames.map((frame) => frameBox(state, frame, cell, detail));
  const [top] = boxes;
  const last = boxes.at(-1);
  if (!top || !last) return [];

  if (state.result) top.cells.push(cell("result", "result", state.result.value, state.result));
  last.status = state.returning ? "returning" : "running";
  const exit = state.events.findLast((event) => event.kind === "return");
  if (state.returning && exit?.how === "return" && exit.value !== undefined) {
    last.cells.push({
      ...cell("return", "return", exit.value, { type: exit.type }),
      mark: "written",
    });
  }
  if (hidden > 0) {
    const title = `${hidden.toLocaleString("en")} more calls`;
    boxes.splice(outer, 0, {
      key: "calls",
      id: -1,
      kind: "frame",
      title,
      status: "folded",
      cells: [],
    });
  }
  return detail.skipsTopLevel && top.cells.length === 0 ? boxes.slice(1) : boxes;
}
