/** Reads the lesson on the page as slides. A cell is its own slide, and text is copied onto others. */
import { isInOtherLanguage } from "../../../ui/language.ts";
import { copyOf, piecesOf, sizeOf, SLIDE_LINES, type Piece } from "./pieces.ts";

export interface Slide {
  /** The parts of the page that it shows. */
  sources: HTMLElement[];
  /** Undefined for a cell, which is shown where it stands. */
  text?: Piece[];

  section: Section;
  notes: HTMLTemplateElement[];
}

export interface Section {
  title: string;
  firstSlide: number;
}

const NOTES = "template[data-speaker-notes]";
/** A question and the run that answers it are one slide. */
const CELL = ".cell, [data-cell]:has(> astro-island > .predict)";
const HEADING = ".heading, h2, h3, h4, summary";
const WRAPPER = "div.one-language, .wide, .lab-introduction, details, astro-island, :has(.cell)";
const UNSEEN = "script, style, link, hr, [hidden], [popover], .stands-in, .no-print";
const HEADING_LINES = 2;

/** The headings, blocks of text, cells and notes in a part of the page, in order. */
function blocksOf(parent: Element): HTMLElement[] {
  return [...parent.children].flatMap((child) => {
    if (!(child instanceof HTMLElement) || isInOtherLanguage(child) || child.matches(UNSEEN))
      return [];
    if (child.matches(`${CELL}, ${NOTES}, img`)) return child;
    if (child.matches(WRAPPER)) return blocksOf(child);
    const isEmpty = !child.textContent.trim() && !child.querySelector(`img, svg, video, ${NOTES}`);
    return isEmpty ? [] : child;
  });
}

const notesIn = (block: HTMLElement): HTMLTemplateElement[] =>
  [block, ...block.querySelectorAll(NOTES)].filter(
    (each): each is HTMLTemplateElement => each.matches(NOTES) && !isInOtherLanguage(each),
  );

const wordsOf = (element: Element): string => copyOf(element).textContent.trim();

function headingOf(block: HTMLElement): Piece {
  const element = document.createElement("h2");
  element.append(...copyOf(block.querySelector("h2, h3") ?? block).childNodes);
  return { element, size: HEADING_LINES };
}

export function readSlides(header: HTMLElement, body: HTMLElement): Slide[] {
  const titles = [...header.querySelectorAll("h1, .lede")].map(copyOf);
  const chapter = header.querySelector(".eyebrow > a");
  if (chapter) {
    const eyebrow = { className: "eyebrow", textContent: wordsOf(chapter) };
    titles.unshift(Object.assign(document.createElement("p"), eyebrow));
  }
  let section = { title: wordsOf(header.querySelector("h1") ?? header), firstSlide: 0 };
  const text = titles.map((element) => ({ element, size: SLIDE_LINES }));
  const slides: Slide[] = [{ sources: [header], text, section, notes: [] }];
  const add = (text?: Piece[]): Slide =>
    slides[slides.push({ sources: [], text, section, notes: [] }) - 1];

  function place(piece: Piece): Slide {
    const last = slides[slides.length - 1];
    if (!last.text) return add([piece]);
    const isOnlyHeading = last.text.length === 1 && last.text[0].element.matches("h2");
    if (!isOnlyHeading && sizeOf([...last.text, piece]) > SLIDE_LINES) return add([piece]);
    last.text.push(piece);
    return last;
  }

  function slidesFor(block: HTMLElement): Slide[] {
    if (block.matches(CELL)) return [add()];
    if (block.matches(".h2, summary, .remember"))
      section = { title: wordsOf(block.querySelector("h2") ?? block), firstSlide: slides.length };
    if (block.matches(HEADING)) return [add([headingOf(block)])];
    return piecesOf(block).map((piece) =>
      block.matches(".remember") ? add([piece]) : place(piece),
    );
  }

  // Notes belong to the block before them, on each of its slides.
  let latest = [slides[0]];
  for (const block of blocksOf(body)) {
    if (!block.matches(NOTES)) {
      latest = [...new Set(slidesFor(block))];
      for (const slide of latest) slide.sources.push(block);
    }
    for (const slide of latest) slide.notes.push(...notesIn(block));
  }
  return slides;
}

/** What fills the screen for a cell. A stepper is all player. */
export const faceOf = (cell: HTMLElement): HTMLElement =>
  cell.querySelector(":scope > astro-island > .player") ?? cell;
