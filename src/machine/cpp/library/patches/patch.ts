/** An edit to one of the toolchain's own headers, made while they are precompiled. */
export interface Patch {
  /** Its path within the toolchain's `include` folder. */
  file: string;
  find: string | RegExp;
  /** As for `String.replace`. */
  replace: string;
}

export type Edit = [find: Patch["find"], replace: string];

const inFolder =
  (folder: string) =>
  (file: string, ...edits: Edit[]): Patch[] =>
    edits.map(([find, replace]) => ({ file: `${folder}/${file}`, find, replace }));

export const inLibcxx = inFolder("c++/v1");
export const inLibc = inFolder("wasm32-wasip1");
