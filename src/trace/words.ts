/** What the program's language calls things. */
export interface Words {
  null: string;
  /** The outermost frame. */
  topLevel: string;
}

export const DEFAULT_WORDS: Words = { null: "null", topLevel: "top level" };
