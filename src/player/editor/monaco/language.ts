import { languages } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { conf as cppConf } from "monaco-editor/languages/definitions/cpp/cpp";
import { conf } from "monaco-editor/languages/definitions/typescript/typescript";
import { typescriptDefaults } from "monaco-editor/languages/features/typescript/register";
import { COMPILER_OPTIONS, SANDBOX_GLOBALS } from "../type-checks.ts";
import TypesWorker from "./types.worker.ts?worker";

const LIBRARY = import.meta.glob<string>(
  ["../../../library/{index,host,mastermind,types}.ts", "../../../algorithms/**/*.ts"],
  { query: "?raw", import: "default", eager: true },
);

export function setUpLanguages(): void {
  self.MonacoEnvironment = {
    getWorker: (_id, label) => (label === "typescript" ? new TypesWorker() : new EditorWorker()),
  };
  typescriptDefaults.setCompilerOptions({ ...COMPILER_OPTIONS, lib: ["es2024"] });
  typescriptDefaults.setDiagnosticsOptions({ noSuggestionDiagnostics: true });
  // These are the ones whose offsets the worker shifts.
  typescriptDefaults.setModeConfiguration({
    completionItems: true,
    hovers: true,
    diagnostics: true,
    signatureHelp: true,
  });
  typescriptDefaults.setEagerModelSync(true);
  typescriptDefaults.addExtraLib(SANDBOX_GLOBALS, "file:///sandbox.d.ts");
  for (const [path, text] of Object.entries(LIBRARY)) {
    const name = path.replace(/^[./]+(library\/)?/, "");
    typescriptDefaults.addExtraLib(text, `file:///node_modules/stepbook/${name}`);
  }
  languages.register({ id: "typescript" });
  languages.setLanguageConfiguration("typescript", conf);
  languages.register({ id: "cpp" });
  languages.setLanguageConfiguration("cpp", cppConf);
}

/** Keeps the files that one editor can see, by their full names. */
export function visibleFiles(): (files: Record<string, string>) => void {
  const added = new Map<string, { text: string; dispose(): void }>();
  return (files) => {
    for (const [name, file] of added) {
      if (files[name] === file.text) continue;
      file.dispose();
      added.delete(name);
    }
    for (const [name, text] of Object.entries(files)) {
      if (!added.has(name))
        added.set(name, { text, ...typescriptDefaults.addExtraLib(text, name) });
    }
  };
}
