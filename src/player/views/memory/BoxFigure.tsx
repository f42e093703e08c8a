import type { JSX } from "preact";
import { ROW_HEIGHT, TITLE_HEIGHT, textWidth, type Point } from "./layout/metrics.ts";
import type { SceneBox } from "./layout/arrows.ts";
import { aliasText, type SceneCell } from "./layout/cell-layout.ts";
import { SHORT_UNDEFINED } from "./layout/analysis.ts";

interface BoxFigureProps {
  figure: SceneBox;
  step: number;
  /** The id of the object whose references are lit. */
  lit?: number;
  /** How far away a value was before it was copied to this cell. */
  travel: (figure: SceneBox, cell: SceneCell) => Point | undefined;
}

const SPOKEN = new Set(["garbage", "leaked", "freed"]);

function CellLabel({ at }: { at: SceneCell }): JSX.Element {
  const { cell, well, labelAt } = at;
  const isHeader = labelAt === "header";
  const x = isHeader ? well.x : at.isMirrored ? well.x + well.width + 6 : well.x - 6;
  const y = isHeader
    ? at.y + ROW_HEIGHT / 2 + 2
    : well.y + (cell.inner ? ROW_HEIGHT : well.height) / 2;
  const isBeside = labelAt === "beside";
  // A link's arrow leaves from under its middle.
  const isLink = cell.kind === "pointer";
  return (
    <>
      {labelAt === "above" && (
        <text class="memory-label" x={at.x + at.width / 2} y={at.y + 8}>
          {cell.label}
        </text>
      )}
      {(isBeside || isHeader) && (
        <text
          class="memory-name"
          data-leading={at.isMirrored || isHeader ? "" : undefined}
          x={x}
          y={y}
        >
          {cell.type && <tspan class="memory-type">{`${cell.type} `}</tspan>}
          {cell.label}
          {cell.aliases && at.namesAliases && <tspan class="memory-alias">{aliasText(cell)}</tspan>}
        </text>
      )}
      {cell.aliases && !at.namesAliases && (
        <text
          class="memory-alias"
          text-anchor={isBeside || isLink ? "start" : "middle"}
          x={isBeside ? well.x + well.width + 4 : isLink ? at.dot.x + 6 : well.x + well.width / 2}
          y={isBeside ? y : well.y + well.height + 9}
        >
          {cell.aliases.join(", ")}
        </text>
      )}
      {isHeader && cell.inner?.note && (
        <text class="memory-type" x={well.x} y={at.y + ROW_HEIGHT + 6}>
          {cell.inner.note}
        </text>
      )}
    </>
  );
}

function CellFigure({ at, ...props }: BoxFigureProps & { at: SceneCell }): JSX.Element {
  const { cell, well } = at;
  const isLit = cell.target !== undefined && cell.target === props.lit;
  const travel = props.travel(props.figure, at);
  const isTight = cell.text === "undefined" && textWidth(cell.text, "label") > well.width;
  const middle = well.x + (well.width - (cell.kind === "pointer" ? 16 : 0)) / 2;
  return (
    <g
      class="memory-cell"
      data-kind={cell.kind}
      data-holds={cell.inner?.cells.length ? cell.inner.kind : undefined}
      data-mark={cell.mark}
      data-use={cell.use}
      data-target={cell.target}
      data-variable={props.figure.box.kind === "frame" ? cell.label : undefined}
      data-lit={isLit ? "" : undefined}
    >
      <rect class="memory-well" {...well} />
      {cell.use === "used" && (
        <path class="memory-used" d={`M${well.x} ${well.y + well.height - 2}h${well.width}`} />
      )}
      <CellLabel at={at} />
      {cell.inner?.cells.length === 0 && (
        <text class="memory-label" x={middle} y={well.y + well.height / 2}>
          empty
        </text>
      )}
      {cell.text !== "" && (
        <text
          key={travel ? props.step : undefined}
          class={travel ? "memory-value memory-arriving" : "memory-value"}
          style={travel && `--from: ${travel.x}px ${travel.y}px`}
          x={middle}
          y={well.y + well.height / 2}
        >
          {isTight ? SHORT_UNDEFINED : cell.text}
        </text>
      )}
    </g>
  );
}

/** One frame or object, drawn from its own corner. */
export function BoxFigure(props: BoxFigureProps): JSX.Element {
  const { box, width, height, cells } = props.figure;
  const status = box.status && SPOKEN.has(box.status) ? box.status : undefined;
  const note = [box.address, status].filter(Boolean).join(" ");
  // In a narrow box, what has become of the object matters more than what it is.
  const showsTitle = !status || textWidth(`${box.title} ${note}`, "label") + 9 <= width;
  // Left as a child, an empty string would be written to the page again at every step.
  const aside = showsTitle ? note : (box.address ?? "");
  const outline = { width, height, rx: box.kind === "frame" ? 1 : 4 };
  return (
    <>
      <rect class="memory-body" {...outline} />
      <text class="memory-title" x={5} y={TITLE_HEIGHT / 2 + 0.5}>
        {showsTitle ? box.title : status}
      </text>
      {aside !== "" && (
        <text class="memory-note" x={width - 5} y={TITLE_HEIGHT / 2 + 0.5}>
          {aside}
        </text>
      )}
      {box.status !== "freed" &&
        cells.map((at, index) => <CellFigure key={index} at={at} {...props} />)}
      {cells.length === 0 && box.kind === "list" && box.status !== "freed" && (
        <text class="memory-label" x={width / 2} y={(TITLE_HEIGHT + height) / 2}>
          empty
        </text>
      )}
      {box.status === "freed" && (
        <path
          class="memory-cross"
          d={`M${width} ${TITLE_HEIGHT}H0L${width} ${height}M0 ${height}L${width} ${TITLE_HEIGHT}`}
        />
      )}
      <rect class="memory-outline" {...outline} />
    </>
  );
}
