/** What a player would like, in rem. It is settled once, so that the player keeps its height. */
export interface Sizes {
  /** The picture, beside the code and then under it on a phone. */
  wide: number;
  narrow: number;
  codeLines: number;
}

/** The widths of the picture's pane that the built HTML reckons with. */
export const WIDE_PANE = 31.5;
export const NARROW_PANE = 20;

/** As in layout.css. */
const BAR = 3.25;
const NARROW_BAR = 2.75;
const BORDERS = 0.125;
const MAX_CODE = 23;
const MAX_NARROW_CODE = 11;

/** The heights for layout.css, which gives less where the window has less. */
export function stageOf({ wide, narrow, codeLines }: Sizes, hasInput: boolean) {
  const code = 1.5 + 1.375 * codeLines;
  const inputBar = hasInput ? BAR : 0;
  const stage = Math.max(wide + inputBar, Math.min(code, MAX_CODE) + BAR);
  return {
    pane: { width: WIDE_PANE, height: stage - inputBar - BORDERS },
    narrowPane: { width: NARROW_PANE, height: narrow - BORDERS },
    style: [
      `--stage:${stage}rem`,
      `--narrow-code:${Math.min(code, MAX_NARROW_CODE) + NARROW_BAR}rem`,
      `--narrow-picture:${narrow + (hasInput ? NARROW_BAR : 0)}rem`,
    ].join(";"),
    pictureStyle: `--wide-view:${wide - BORDERS}rem;--narrow-view:${narrow - BORDERS}rem`,
  };
}
