import type { SourceFiles } from "../../../../src/machine/cpp/compiler/compiler.ts";
import { nodeCompiler } from "../../../../src/machine/cpp/compiler/node.ts";

export const compile = (program: string | SourceFiles) =>
  nodeCompiler().compile(typeof program === "string" ? { "main.cpp": program } : program);

export const includes = (...headers: string[]) =>
  headers.map((header) => `#include <${header}>\n`).join("") + "using namespace std;\n";

/** A program with `top` on line 3 and `body` on line 5. */
export const program = (body: string, top = "", header = "iostream") =>
  `${includes(header)}${top}\nint main() {\n${body}\n}\n`;
