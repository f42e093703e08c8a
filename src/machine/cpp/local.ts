import type { Language } from "../language.ts";
import { nodeCompiler } from "./compiler/node.ts";
import { cpp } from "./index.ts";

/** C++ in Node, with the compiler in the calling thread. */
export const localCpp = (): Language => cpp(nodeCompiler());
