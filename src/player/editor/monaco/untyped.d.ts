// The parts of Monaco that ship without types, as far as the editor uses them.

declare module "monaco-editor/languages/definitions/typescript/typescript" {
  export const conf: import("monaco-editor/editor").languages.LanguageConfiguration;
}

declare module "monaco-editor/languages/definitions/cpp/cpp" {
  export const conf: import("monaco-editor/editor").languages.LanguageConfiguration;
}

declare module "monaco-editor/languages/features/typescript/ts.worker" {
  type Diagnostic = import("monaco-editor/languages/features/typescript/register").Diagnostic;

  export function initialize(create: (context: unknown, data: unknown) => object): void;

  export class TypeScriptWorker {
    constructor(context: unknown, data: unknown);
    getExtraLibs(): Record<string, { content: string; version: number } | undefined>;
    getScriptVersion(file: string): string;
    _getScriptText(file: string): string | undefined;
    getSyntacticDiagnostics(file: string): Promise<Diagnostic[]>;
    getSemanticDiagnostics(file: string): Promise<Diagnostic[]>;
    getCompletionsAtPosition(
      file: string,
      offset: number,
    ): Promise<{ entries: { replacementSpan?: { start: number } }[] } | undefined>;
    getCompletionEntryDetails(file: string, offset: number, entry: string): Promise<unknown>;
    getSignatureHelpItems(file: string, offset: number, options: unknown): Promise<unknown>;
    getQuickInfoAtPosition(
      file: string,
      offset: number,
    ): Promise<{ textSpan: { start: number } } | undefined>;
  }
}
