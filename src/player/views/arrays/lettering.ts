import { units } from "./measures.ts";

/** Of the font's size: the advance of a letter, and the drop from its middle to its baseline. */
export const ADVANCE = 0.6;
const DROP = 0.36;

/** Many short labels as one SVG text, in which each letter is given its place. */
export class Lettering {
  text = "";
  x = "";
  y = "";
  /** In rem, as are the places. */
  readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  add(label: string, left: number, middle: number): void {
    this.text += label;
    this.y += `${units(middle + DROP * this.size)} `.repeat(label.length);
    for (let letter = 0; letter < label.length; letter++) {
      this.x += `${units(left + letter * ADVANCE * this.size)} `;
    }
  }

  widthOf(label: string): number {
    return label.length * ADVANCE * this.size;
  }
}
