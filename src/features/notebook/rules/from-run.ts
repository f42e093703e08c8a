import { languageOf, type CallRequest, type RunRequest } from "../../../machine/request.ts";
import { flatArguments } from "../../../storage/shared-arguments.ts";
import { newCell, newCppCell, newNotebook, type NotebookWithFiles } from "./notebook.ts";
import { isProgram, MAX_SOURCES, withAdded } from "./sources.ts";

/** A lesson's run as a notebook: its program, then a cell that makes the call with its input. */
export async function notebookFromRun(
  title: string,
  request: RunRequest,
  view?: string,
): Promise<NotebookWithFiles> {
  if (languageOf(request) === "cpp") return notebookFromCpp(title, request, view);
  const call = await callMadeBy(request);
  const { source, constants = {}, input, seed = 1, now = 0 } = request;
  const cells = [newCell("code", withConstants(source, constants).trimEnd())];
  // Arguments that share objects, or hold a cycle, have no literal.
  if (call && !flatArguments(call.args)) cells.push(newCell("code", callingCode(call, source)));
  Object.assign(cells[cells.length - 1], { view, input: input?.length ? input : undefined });
  return {
    notebook: { ...newNotebook(title, cells), seed, now },
    files: { ...request.files, ...request.modules },
  };
}

function notebookFromCpp(title: string, request: RunRequest, view?: string): NotebookWithFiles {
  const { source, file = "", modules = {}, input, inputEnds, seed = 1, now = 0 } = request;
  const main = { name: file, text: source };
  const others = Object.entries(modules).map(([name, text]) => ({ name, text }));
  const sources = withAdded([main], [...others, main]);
  if (!isProgram(sources)) throw new Error(`A program may have at most ${MAX_SOURCES} files.`);
  const cell = { ...newCppCell(sources), view, input, inputEnds: inputEnds || undefined };
  return { notebook: { ...newNotebook(title, [cell]), seed, now }, files: { ...request.files } };
}

/** A reader may have pasted in a function with another name, or other parameters. */
async function callMadeBy(request: RunRequest): Promise<CallRequest | undefined> {
  if (!request.call?.adapt) return request.call;
  try {
    return (await import("../../../machine/typescript/compile/compile.ts")).compile(request).call;
  } catch {
    // Code with a syntax error goes along too, with the lesson's own call.
    return request.call;
  }
}

function withConstants(source: string, constants: Record<string, unknown>): string {
  const declaration = /^((?:export )?(?:const|let) (\w+)(?:: [^=\n]+)? =)[^;]*;/gm;
  return source.replace(declaration, (whole, start: string, name: string) =>
    Object.hasOwn(constants, name) ? `${start} ${literal(constants[name])};` : whole,
  );
}

function callingCode({ name, args, input }: CallRequest, source: string): string {
  const unused = (word: string): string =>
    new RegExp(`^(export )?(const|let|var|function|class) ${word}\\b`, "m").test(source)
      ? unused(`${word}2`)
      : word;
  const [values, result] = [unused("values"), unused("result")];
  const call = `${name}(${args.map((arg, at) => (at === input ? values : literal(arg))).join(", ")})`;
  if (input === undefined) return `console.log(${call});`;
  return [
    `const ${values} = ${literal(args[input])};`,
    `const ${result} = ${call};`,
    `console.log(${result} ?? ${values});`,
  ].join("\n");
}

function literal(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : JSON.stringify(value);
}
