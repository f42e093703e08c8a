import { isCppSource } from "../../../machine/request.ts";
import { isNotebookFile, readNotebookFile } from "./notebook-file.ts";
import { MAX_CELLS, newCppCell, newNotebook, STARTER } from "./notebook.ts";
import type { NotebookWithFiles, SourceFile } from "./notebook.ts";
import { isCppFile, MAX_SOURCES, programsIn, withAdded } from "./sources.ts";

/**
 * The notebook that holds the files which a reader has chosen. Those that are not its code are
 * attached. Throws an Error whose message finishes the sentence "Cannot open NAME: ...".
 */
export function notebookFromFiles(chosen: SourceFile[]): NotebookWithFiles {
  const attach = (code: SourceFile[]) =>
    Object.fromEntries(chosen.flatMap((one) => (code.includes(one) ? [] : [[one.name, one.text]])));
  const sources = chosen.filter(({ name }) => isCppFile(name));
  const whole = chosen.find(({ text }) => isNotebookFile(text));
  if (whole || sources.length === 0) {
    const first = whole ?? chosen.find(({ name }) => /\.[jt]s$/i.test(name)) ?? chosen[0];
    const { notebook, files } = readNotebookFile(first.text, first.name);
    return { notebook, files: { ...files, ...attach([first]) } };
  }
  const hasSource = sources.some(({ name }) => isCppSource(name));
  const programs = programsIn(withAdded(hasSource ? [] : [STARTER], sources));
  if (programs.length > MAX_CELLS) throw new Error(`there are more than ${MAX_CELLS} programs`);
  if (programs[0].length > MAX_SOURCES)
    throw new Error(`a program may have at most ${MAX_SOURCES} files`);
  const title = (hasSource ? programs[0] : sources)[0].name.replace(/\.[^.]+$/, "");
  return {
    notebook: newNotebook(
      title,
      programs.map((one) => newCppCell(one)),
    ),
    files: attach(sources),
  };
}
