import type { JSX } from "preact";
import { count, describeGrid } from "./describe.ts";
import { MAX_SIDE } from "./grids.ts";
import type { Layout } from "./layout.ts";
import type { Grid, Row } from "./scene.ts";

interface Props {
  grid: Grid;
  layout: Layout;
  headings: string[];
}

export function GridFigure({ grid, layout, headings }: Props): JSX.Element {
  const { name, height, width, rows, rowMarkers, columnMarkers } = grid;
  const style = [
    `width:${layout.width}rem;height:${layout.height}rem`,
    `--gutter:${layout.gutter}rem;--head:${layout.head}rem`,
    `--w:${layout.cellWidth}rem;--h:${layout.cellHeight}rem`,
  ].join(";");
  return (
    <div class="grid-figure" style={style} role="img" aria-label={describeGrid(grid)}>
      <p class="grid-caption">
        <b>{name}</b> {count(height, "row")}
        {width > 0 && `, ${count(width, "column")}`}
        {Math.max(height, width) > MAX_SIDE && ` (the first ${MAX_SIDE} are shown)`}
      </p>
      <div class="grid-body" style={`--columns:${Math.min(width, MAX_SIDE)}`}>
        {Array.from({ length: Math.min(width, MAX_SIDE) }, (_, column) => (
          <span key={column} class="grid-column" style={`--x:${column}`}>
            {headings[column] && <i>{headings[column]}</i>}
            {column}
          </span>
        ))}
        {rows.map((row) => (
          <GridRow key={row.place} row={row} />
        ))}
        {columnMarkers.map(({ name, label, place }) => (
          <span
            key={`x ${name}`}
            class="grid-marker is-column"
            data-variable={name}
            style={`--x:${place}`}
          >
            {label}
          </span>
        ))}
        {rowMarkers
          .filter(({ place }) => !rows[place]?.isLoose)
          .map(({ name, label, place }) => (
            <span
              key={`y ${name}`}
              class="grid-marker is-row"
              data-variable={name}
              style={`--y:${place}`}
            >
              {label}
            </span>
          ))}
      </div>
    </div>
  );
}

function GridRow({ row }: { row: Row }): JSX.Element {
  const { place, label, cells, sameAs, note, isLoose, isMissing } = row;
  return (
    <div class="grid-row" style={`--y:${place}`} data-loose={isLoose || undefined}>
      <span class="grid-index">{label}</span>
      {cells.map(({ column, text, tone }) => (
        <span key={column} class="grid-cell" style={`--x:${column}`} data-tone={tone}>
          {text}
        </span>
      ))}
      {sameAs !== undefined && (
        <span class="grid-note is-shared" style={`--rise:${place - sameAs}`}>
          the same array as row {sameAs}
        </span>
      )}
      {cells.length === 0 && sameAs === undefined && note === undefined && (
        <span class="grid-note">an empty array</span>
      )}
      {note !== undefined && (
        <span class="grid-note" data-tone={isMissing ? "error" : undefined}>
          {note || "no row here yet"}
        </span>
      )}
    </div>
  );
}
