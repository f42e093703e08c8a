import { signal } from "@preact/signals";
import { insertCell, removeCell } from "../rules/edits.ts";
import {
  MAX_CELLS,
  newCodeCell,
  type Cell,
  type Files,
  type Notebook,
  type NotebookWithFiles,
} from "../rules/notebook.ts";
import { notebookFiles, notebooks } from "../records.ts";
import { keyOf } from "../../../storage/record.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { CellRuns } from "./cell-runs.ts";
import { loadNotebook, saveNotebook } from "./saved-notebooks.ts";

/**
 * One open notebook. An example or a link opens under a new id and is saved only once the reader
 * changes it, so opening one can never replace their work.
 */
export class OpenNotebook {
  readonly id: string;
  readonly notebook;
  readonly files;
  readonly isSaved;
  /** The cell that is to take the focus. Every request is a new object. */
  readonly focus = signal<{ cell: string; writes: boolean } | undefined>(undefined);
  /** Cells that can be brought back, the latest last. */
  readonly deleted = signal<{ cell: Cell; index: number }[]>([]);
  readonly runs: CellRuns = new CellRuns(this);
  private isWriting = false;

  constructor(id: string, { notebook, files }: NotebookWithFiles, isSaved: boolean) {
    this.id = id;
    this.notebook = signal(notebook);
    this.files = signal(files);
    this.isSaved = signal(isSaved);
  }

  get cells(): Cell[] {
    return this.notebook.value.cells;
  }

  get contents(): NotebookWithFiles {
    return { notebook: this.notebook.value, files: this.files.value };
  }

  /** Follows changes made in other tabs, until the function returned is called. */
  follow(): () => void {
    const store = pageStore();
    return store.subscribe((key) => {
      const isOurs = [notebooks, notebookFiles].some((kind) => key === keyOf(kind, this.id));
      if (this.isWriting || (key && !isOurs)) return;
      const saved = loadNotebook(this.id);
      this.isSaved.value = saved !== undefined;
      if (!saved) return;
      this.notebook.value = saved.notebook;
      this.files.value = saved.files;
    });
  }

  change(change: Partial<Notebook>, files?: Files): void {
    this.notebook.value = { ...this.notebook.value, ...change };
    if (files) this.files.value = files;
    this.isWriting = true;
    if (files || !this.isSaved.value) saveNotebook(this.id, this.contents);
    else pageStore().set(notebooks, this.id, this.notebook.value);
    this.isWriting = false;
    this.isSaved.value = true;
  }

  setCells(cells: Cell[]): void {
    if (cells !== this.cells) this.change({ cells });
  }

  /** For what a run leaves behind, which is no reason to save an example as the reader's own. */
  setCellsQuietly(cells: Cell[]): void {
    if (this.isSaved.value) this.setCells(cells);
    else this.notebook.value = { ...this.notebook.value, cells };
  }

  newCode(): Cell {
    return newCodeCell(this.notebook.value.language);
  }

  /** What follows "Add" on a button for `newCode`. */
  get codeNoun(): string {
    return this.notebook.value.language ? "a program" : "code";
  }

  get isFull(): boolean {
    return this.cells.length >= MAX_CELLS;
  }

  insert(index: number, cell: Cell, writes = true): void {
    if (this.isFull) return;
    this.setCells(insertCell(this.cells, index, cell));
    this.focus.value = { cell: cell.id, writes };
  }

  remove(index: number): void {
    const cell = this.cells[index];
    this.runs.forget(cell.id);
    this.deleted.value = [...this.deleted.value, { cell, index }];
    this.setCells(removeCell(this.cells, cell.id));
  }

  undoRemove(): void {
    const last = this.deleted.value.at(-1);
    if (!last || this.isFull) return;
    this.deleted.value = this.deleted.value.slice(0, -1);
    if (!this.cells.some(({ id }) => id === last.cell.id))
      this.insert(last.index, last.cell, false);
  }

  /** Moves on to the next cell, making one at the end. */
  advance(index: number): void {
    const next = this.cells[index + 1];
    if (next) this.focus.value = { cell: next.id, writes: next.kind !== "note" };
    else this.insert(index + 1, this.newCode());
  }
}
