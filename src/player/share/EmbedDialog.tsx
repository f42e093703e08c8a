import { embedId } from "../../ui/embed-id.ts";
import { inLanguage } from "../../ui/language.ts";
import { link } from "../../ui/link.ts";
import { escapeHtml } from "../code/escape.ts";
import { CopyDialog } from "./CopyDialog.tsx";
import { showDialog } from "../../ui/show-dialog.ts";

/** Room for the embed's margin and its line of credit, for a parent that never resizes it. */
const FRAME_PIXELS = 60;

function embedCode(cell: HTMLElement): string {
  const address = inLanguage(link(`/embed/${embedId(cell.dataset.cell ?? "")}/`));
  const page = document.querySelector("h1")?.innerText.trim();
  const name = cell.ariaLabel ?? cell.querySelector("[role=group][aria-label]")?.ariaLabel;
  const title = escapeHtml([...new Set([page, name])].filter(Boolean).join(": "));
  // An exercise grows by its verdict, and a prediction by its reply.
  const growth = cell.matches(".exercise, :has(.predict)") ? 240 : 0;
  const height = Math.ceil(cell.offsetHeight) + growth + FRAME_PIXELS;
  const attributes = [
    `src="${address}"`,
    `title="${title.replaceAll('"', "&quot;")}"`,
    `width="100%" height="${height}" style="border:0"`,
    'allow="fullscreen; clipboard-write"',
  ];
  return `<iframe ${attributes.join(" ")}></iframe>`;
}

/** Copies the HTML that embeds the cell around `inside`, and shows it in case that was refused. */
export function copyEmbedCode(inside: Element | null | undefined): void {
  const cell = inside?.closest<HTMLElement>("[data-cell]");
  if (!cell) return;
  showDialog((close) => (
    <CopyDialog
      title="Embed this"
      what="Embed code"
      text={embedCode(cell)}
      rows={5}
      copyAtOnce
      onClose={close}
    >
      Paste this into the HTML editor of a page in your learning management system, or into any web
      page. It shows the book’s own version, without any changes that you have made.
    </CopyDialog>
  ));
}
