/** Where the site keeps the compiler. */
export const PARTS_FOLDER = "_astro/compiler/";

/** A piece of a gzipped file, small enough for any host, and to be fetched again at little cost. */
export interface Part {
  /** The start of its SHA-256, in hexadecimal. */
  hash: string;
  bytes: number;
}

export type ToolchainOf<T> = Record<"wasm" | "header", T>;
export type Manifest = ToolchainOf<Part[]>;

/** Not `.gz`, which some hosts would have the browser unpack, one piece at a time. */
export const pathOf = ({ hash }: Part): string => `${PARTS_FOLDER}${hash}.bin`;

export const partsOf = ({ wasm, header }: Manifest): Part[] => [...wasm, ...header];

export const bytesIn = (parts: Part[]): number => parts.reduce((sum, { bytes }) => sum + bytes, 0);
