import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { depthsOf, unused } from "../../rules/parsons/puzzle.ts";
import type { ColouredPuzzle, Source } from "./types.ts";
import { useLineDrag } from "./use-line-drag.ts";
import type { Order } from "./use-order.ts";
import "../../../../player/code/code.css";

const Code = ({ html }: { html: string }): JSX.Element => (
  <code dangerouslySetInnerHTML={{ __html: html }} />
);

function Fixed({ lines, first }: { lines: string[]; first: number }): JSX.Element {
  return (
    <div>
      {lines.map((html, at) => (
        <div key={at} class="puzzle-fixed" data-number={first + at}>
          <Code html={html} />
        </div>
      ))}
    </div>
  );
}

/** Where a key takes the focus in a list. */
function indexAfter({ key }: KeyboardEvent, index: number, length: number): number | undefined {
  return { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: length - 1 }[key];
}

/** The lines to choose from, which stay where they are when used, and the program. */
export function Board({ puzzle, order }: { puzzle: ColouredPuzzle; order: Order }): JSX.Element {
  const { lines, selected } = order;
  const id = useId();
  const bank = useRef<HTMLDivElement>(null);
  const program = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const offered = [...new Set(puzzle.lines)];
  const left = unused(puzzle.lines, lines);
  const depths = depthsOf(puzzle, lines);
  const numberAt = (index: number): number =>
    puzzle.before.length + 1 + lines.slice(0, index).flatMap((line) => line.split("\n")).length;

  const focusOffered = (index: number) => bank.current?.querySelectorAll("button")[index]?.focus();
  // The rows stay and their text moves, so the focus is sent after a line once that is drawn.
  const followsSelected = useRef(false);
  useLayoutEffect(() => {
    if (!followsSelected.current) return;
    followsSelected.current = false;
    const row = program.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (row) row.focus();
    else focusOffered(cursor);
  });

  const [drag, handlersOf] = useLineDrag(
    program,
    (source) =>
      typeof source === "string" ? order.put(source, selected + 1) : order.select(source),
    (source, index) => {
      if (index !== undefined) order.put(source, index);
      else if (typeof source === "number") order.remove(source);
    },
  );
  const dragged = (source: Source) =>
    drag?.source === source ? { "data-dragged": "", style: `translate:${drag.by}` } : {};
  const others = [...lines.keys()].filter((index) => index !== drag?.source);
  const dropsBefore = drag?.index === undefined ? undefined : (others.at(drag.index) ?? "end");

  function onBankKey(event: KeyboardEvent): void {
    const to = indexAfter(event, cursor, offered.length);
    if (to === undefined) return;
    event.preventDefault();
    focusOffered(to);
  }

  function onProgramKey(event: KeyboardEvent): void {
    const to = indexAfter(event, selected, lines.length);
    const removes = event.key === "Delete" || event.key === "Backspace";
    if (to === undefined && !removes) return;
    event.preventDefault();
    if (to !== undefined && (to === selected || !(to in lines))) return;
    followsSelected.current = true;
    if (to === undefined) order.remove(selected);
    else if (event.shiftKey || event.altKey) order.put(selected, to);
    else order.select(to);
  }

  const spare = puzzle.lines.length - puzzle.needed;
  return (
    <div class="puzzle-board" data-pagefind-ignore>
      <div class="puzzle-bank">
        <p class="label" id={`${id}-bank`}>
          Lines to choose from.
          {spare > 0 && (spare === 1 ? " One does not belong." : ` ${spare} do not belong.`)}
        </p>
        <div
          ref={bank}
          role="toolbar"
          aria-orientation="vertical"
          aria-labelledby={`${id}-bank`}
          onKeyDown={onBankKey}
        >
          {offered.map((line, index) => {
            const copies = left.filter((each) => each === line).length;
            return (
              <button
                key={line}
                type="button"
                class="puzzle-line"
                tabIndex={index === cursor ? 0 : -1}
                aria-disabled={copies === 0}
                onFocus={() => setCursor(index)}
                {...(copies > 0 && handlersOf(line))}
                {...dragged(line)}
              >
                <span class="puzzle-grip" />
                <Code html={puzzle.html.lines[line]} />
                {copies > 1 && <small> × {copies}</small>}
              </button>
            );
          })}
        </div>
      </div>
      <div class="puzzle-program" ref={program}>
        <p class="label" id={`${id}-program`}>
          Your program
        </p>
        <Fixed lines={puzzle.html.before} first={numberAt(0) - puzzle.html.before.length} />
        {lines.length > 0 && (
          <div
            role="listbox"
            aria-labelledby={`${id}-program`}
            aria-describedby={`${id}-keys`}
            onKeyDown={onProgramKey}
          >
            {lines.map((line, index) => (
              <div
                key={index}
                role="option"
                class="puzzle-line"
                tabIndex={index === selected ? 0 : -1}
                aria-selected={index === selected}
                data-drop={dropsBefore === index || undefined}
                onFocus={() => order.select(index)}
                {...handlersOf(index)}
                {...dragged(index)}
              >
                <span class="puzzle-grip" data-number={numberAt(index)} />
                <span class="puzzle-indent" style={`--depth:${depths[index]}`} />
                <Code html={puzzle.html.lines[line]} />
                <span class="visually-hidden">, indented {depths[index]}</span>
              </div>
            ))}
          </div>
        )}
        <div
          class="puzzle-room"
          style={`--lines:${Math.max(0, puzzle.needed - lines.length)}`}
          data-drop={dropsBefore === "end" || undefined}
        >
          {lines.length === 0 && <p class="no-print">Press a line to add it, or drag it here.</p>}
        </div>
        <Fixed lines={puzzle.html.after} first={numberAt(lines.length)} />
        <p class="puzzle-keys no-print" id={`${id}-keys`}>
          Shift with the up or down arrow moves a line. Delete takes it out.
        </p>
      </div>
    </div>
  );
}
