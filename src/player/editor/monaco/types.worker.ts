// Monaco's TypeScript worker, with one addition: a file named NAME.above counts as standing before
// NAME. The editor never sees that text, so offsets are shifted on their way in and out.
import type { Diagnostic } from "monaco-editor/languages/features/typescript/register";
import {
  initialize,
  TypeScriptWorker,
} from "monaco-editor/languages/features/typescript/ts.worker";
import { isWorthShowing } from "../type-checks.ts";

type Answer<Method extends keyof TypeScriptWorker> = ReturnType<TypeScriptWorker[Method]>;

class CellWorker extends TypeScriptWorker {
  above(file: string): string {
    const text = this.getExtraLibs()[`${file}.above`]?.content;
    return text ? `${text}\n;` : "";
  }

  override _getScriptText(file: string): string | undefined {
    const text = super._getScriptText(file);
    return text === undefined ? text : this.above(file) + text;
  }

  override getScriptVersion(file: string): string {
    return `${super.getScriptVersion(file)}/${this.getExtraLibs()[`${file}.above`]?.version}`;
  }

  ownDiagnostics(file: string, all: Diagnostic[]): Diagnostic[] {
    const shift = this.above(file).length;
    return all
      .map((each) => ({ ...each, start: (each.start ?? 0) - shift, relatedInformation: [] }))
      .filter((each) => each.start >= 0);
  }

  override async getSyntacticDiagnostics(file: string): Promise<Diagnostic[]> {
    return this.ownDiagnostics(file, await super.getSyntacticDiagnostics(file));
  }

  override async getSemanticDiagnostics(file: string): Promise<Diagnostic[]> {
    return this.ownDiagnostics(file, await super.getSemanticDiagnostics(file)).filter(
      isWorthShowing,
    );
  }

  override async getCompletionsAtPosition(
    file: string,
    offset: number,
  ): Answer<"getCompletionsAtPosition"> {
    const shift = this.above(file).length;
    const list = await super.getCompletionsAtPosition(file, offset + shift);
    for (const entry of list?.entries ?? []) {
      const span = entry.replacementSpan;
      if (span) entry.replacementSpan = { ...span, start: span.start - shift };
    }
    return list;
  }

  override getCompletionEntryDetails(
    file: string,
    offset: number,
    entry: string,
  ): Promise<unknown> {
    return super.getCompletionEntryDetails(file, offset + this.above(file).length, entry);
  }

  override getSignatureHelpItems(file: string, offset: number, options: unknown): Promise<unknown> {
    return super.getSignatureHelpItems(file, offset + this.above(file).length, options);
  }

  override async getQuickInfoAtPosition(
    file: string,
    offset: number,
  ): Answer<"getQuickInfoAtPosition"> {
    const shift = this.above(file).length;
    const info = await super.getQuickInfoAtPosition(file, offset + shift);
    return info && { ...info, textSpan: { ...info.textSpan, start: info.textSpan.start - shift } };
  }
}

self.onmessage = () => initialize((context, data) => new CellWorker(context, data));
