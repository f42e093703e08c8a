/** Copies a lesson's text in pieces that each fit a slide. Sizes are in lines of a slide. */
import { isInOtherLanguage } from "../../../ui/language.ts";
import { shareOut } from "../rules/share-out.ts";

export interface Piece {
  element: HTMLElement;
  size: number;
}

export const SLIDE_LINES = 10;
const LINE_LETTERS = 58;
/** The space that follows a sentence or an item. */
const GAP = 0.4;
const CODE_LINE = 0.7;
const ROW = 1.1;

export const sizeOf = (pieces: Piece[]): number => pieces.reduce((sum, { size }) => sum + size, 0);

const shellOf = (element: Element, ...children: Node[]): HTMLElement => {
  const shell = element.cloneNode() as HTMLElement;
  shell.append(...children);
  return shell;
};

/** A copy in the reader's language, with nothing that must be on the page only once. */
export function copyOf(element: Element): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    if (isInOtherLanguage(part) || part.matches("script, template, .no-print")) part.remove();
    for (const name of ["id", "data-anchor", "aria-labelledby", "inert"])
      part.removeAttribute(name);
  }
  // A slide has no room for a definition, and a term's link would end the lecture.
  for (const term of copy.querySelectorAll("a.term")) term.replaceWith(...term.childNodes);
  return copy;
}

function whole(element: HTMLElement): Piece {
  const letters = element.textContent.replace(/\s+/g, " ").trim().length;
  const extra =
    element.querySelectorAll("math[display]").length * 2 +
    element.querySelectorAll(".code-line").length * CODE_LINE +
    (element.matches("img, svg, :has(img)") ? SLIDE_LINES - 3 : 0);
  const lines = element.matches(".fenced") ? 1 : Math.ceil(letters / LINE_LETTERS);
  return { element, size: lines + extra + GAP };
}

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

/** Each sentence on a line of its own, with whatever emphasis or link runs through it. */
function sentencesOf(paragraph: HTMLElement): Piece[] {
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  const places: [Node, number][] = [];
  let text = "";
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    // Code may begin a sentence with a small letter, and its full stops end none.
    const isCode = node.parentElement?.closest("code, kbd, math, .fact");
    text += isCode ? "X".repeat(node.length) : node.data.replace(/\s/g, " ");
    for (let at = 1; at <= node.length; at++) places.push([node, at]);
  }
  const ends = [...SENTENCES.segment(text)].slice(1).map(({ index }) => places[index - 1]);
  return [...ends, undefined].map((end, index) => {
    const range = new Range();
    range.selectNodeContents(paragraph);
    if (index > 0) range.setStart(...ends[index - 1]);
    if (end) range.setEnd(...end);
    const line = Object.assign(document.createElement("span"), { className: "slide-sentence" });
    line.append(range.cloneContents());
    // A sentence that ends with its emphasis leaves the next an empty tag.
    for (const empty of line.querySelectorAll(":is(a, em, strong):empty")) empty.remove();
    return whole(line);
  });
}

/** As many of `frame` as its pieces need. It takes `room` of each slide for itself. */
function framed(
  pieces: Piece[],
  room: number,
  frame: (children: HTMLElement[]) => HTMLElement,
): Piece[] {
  return shareOut(pieces, SLIDE_LINES - room).map((group) => ({
    element: frame(group.map(({ element }) => element)),
    size: sizeOf(group) + room,
  }));
}

function listPieces(list: HTMLElement): Piece[] {
  const items = [...list.querySelectorAll<HTMLLIElement>(":scope > li")];
  if (list instanceof HTMLOListElement) items.forEach((item, at) => (item.value = list.start + at));
  return framed(items.map(whole), 0, (children) => shellOf(list, ...children));
}

function tablePieces(frame: HTMLElement, table: HTMLTableElement): Piece[] {
  const rowOf = (element: HTMLElement): Piece => ({
    element,
    size: ROW * Math.ceil(whole(element).size / 1.5),
  });
  const head = table.tHead ? [table.tHead] : [];
  return framed([...table.tBodies[0].rows].map(rowOf), sizeOf(head.map(rowOf)) + GAP, (rows) => {
    const body = shellOf(table.tBodies[0], ...rows);
    return shellOf(frame, shellOf(table, ...head.map(copyOf), body));
  });
}

/** An aside or a Remember box, with its title on each slide. */
function boxPieces(box: HTMLElement): Piece[] {
  const title = box.removeChild(box.children[0]);
  return framed(blocksIn([...box.childNodes]).flatMap(split), 2, (children) =>
    shellOf(box, title.cloneNode(true), ...children),
  );
}

/** Text that stands in no paragraph, as in an aside of one line, is given one. */
function blocksIn(nodes: Node[]): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  let loose: HTMLElement | undefined;
  for (const node of nodes) {
    if (node instanceof HTMLElement && node.matches("p, div, ul, ol, blockquote")) {
      blocks.push(...(node.matches(".one-language") ? blocksIn([...node.childNodes]) : [node]));
      loose = undefined;
    } else if (loose) loose.append(node);
    else if (node.textContent?.trim() || node instanceof Element) {
      blocks.push((loose = document.createElement("p")));
      loose.append(node);
    }
  }
  return blocks;
}

function split(block: HTMLElement): Piece[] {
  const table = block.matches(".table-frame") && block.querySelector("table");
  if (table && table.tBodies[0]?.rows.length) return tablePieces(block, table);
  if (block.matches("ul, ol")) return listPieces(block);
  if (block.matches(".aside, .remember")) return boxPieces(block);
  if (!block.matches("p, span.one-language")) return [whole(block)];
  return framed(sentencesOf(block), 0, (lines) => shellOf(document.createElement("p"), ...lines));
}

export const piecesOf = (block: Element): Piece[] => split(copyOf(block));
