/**
 * Rewrites a program so that it reports what it does to the hooks in `guest/`.
 *
 * The rewritten program must do exactly what the original does: every expression is evaluated once,
 * in its original order, and no value is ever wrapped. An untraced program keeps only the hooks that
 * guard limits and explain errors.
 */
import type { ProgramMap } from "../../../trace/program-map.ts";
import type { Signature } from "../../../trace/signature.ts";
import { isStackOverflow } from "../../limits.ts";
import type { CallRequest, RunRequest } from "../../request.ts";
import { hoistedFunctions } from "./closures.ts";
import { nestedTooDeeply } from "./compile-error.ts";
import { replaceableConstants } from "./constants.ts";
import { Emitter, type Program } from "./emitter.ts";
import { adaptCall } from "./entry.ts";
import { expression } from "./expressions.ts";
import { blankFlow, type Flow, type ScopeMap } from "./flow.ts";
import { link, type LinkedFile } from "./link.ts";
import { findMarkers } from "./markers.ts";
import { Scopes } from "./scopes.ts";
import { signaturesOf } from "./signatures.ts";
import { statement } from "./statements.ts";
import { statements } from "./steps.ts";

export interface Compiled {
  /** The rewritten files, in the order of `map.files`. */
  modules: string[];
  map: ProgramMap;
  flows: Flow[];
  scopes: ScopeMap[];
  /** By variable: its slot in the frames of the function that declares it. */
  ownSlots: number[];
  call?: CallRequest;
  signatures?: Signature[];
  /** The site of the header of the function to call. */
  callSite: number;
  /** The site that a line of a rewritten file belongs to. */
  siteAt(file: number, line: number): number;
  /** A function's text as it was written, given its rewritten text. */
  originalText(rewritten: string): string;
}

function replaceConstants(
  program: Program,
  file: LinkedFile,
  constants: Record<string, unknown>,
): void {
  for (const [name, value] of replaceableConstants(file)) {
    if (Object.hasOwn(constants, name))
      program.replacements.set(value, { code: `(${JSON.stringify(constants[name])})` });
  }
}

function rewrite(program: Program, file: LinkedFile, index: number, exposed: string[]): string {
  const out = new Emitter(program, file, index, { expression, statement });
  const getters = exposed
    .filter((name) => index === 0 && out.scope.names.has(name))
    .map((name) => `${out.hook("expose", JSON.stringify(name), `()=>${name}`)};`);
  const body = getters.join("") + hoistedFunctions(out) + statements(out, file.tree.body);
  const hooks = [...out.hooks].map((hook) => `${hook} as ${out.hookName(hook)}`);
  const from = program.traced ? "traced-hooks.ts" : "hooks.ts";
  return `import {${hooks.join(",")}} from "${from}";var ${out.scratch};${body}`;
}

function mapOf({ scopes, sites, headers, traced }: Program, files: LinkedFile[]): ProgramMap {
  const markers = findMarkers(traced ? files.map(({ tree }) => tree) : [], scopes);
  const functions = scopes.routines.map(({ id, name }) => ({
    name,
    site: headers[id] ?? 0,
    slots: [] as number[],
  }));
  for (const { id, scope } of scopes.bindings) functions[scope.routine.id].slots.push(id);
  for (const { id, captures } of scopes.routines) {
    for (const binding of captures) functions[id].slots.push(binding.id);
  }
  return {
    files: files.map(({ name, source }) => ({ name, source })),
    sites,
    functions,
    variables: scopes.bindings.map((binding) => ({
      name: binding.name,
      file: binding.file,
      owner: binding.scope.routine.id,
      isParameter: binding.isParameter || undefined,
      inCell: binding.captured || undefined,
      indexes: markers.get(binding.id),
    })),
  };
}

function compileFiles(request: RunRequest, files: LinkedFile[]): Compiled {
  const [main] = files;
  const scopes = new Scopes(files);
  let prefix = "$$";
  while (files.some(({ code }) => code.includes(prefix))) prefix += "z";
  const program: Program = {
    scopes,
    prefix,
    traced: request.trace ?? true,
    countsSteps: request.countSteps ?? false,
    watchesPromises: files.some(({ code }) => /\b(async|Promise)\b/.test(code)),
    sites: [{ file: 0, line: 1, statement: "start" }],
    flows: [{ ...blankFlow(), scope: 0 }],
    headers: [],
    texts: [],
    replacements: new Map(),
  };
  replaceConstants(program, main, request.constants ?? {});
  const { recordFrom } = request;
  if (recordFrom && "line" in recordFrom) {
    program.firstRecorded = main.tree.body.find(
      ({ start }) => main.lineAt(start) >= recordFrom.line,
    );
  }

  const signatures = request.call?.adapt ? signaturesOf(main.tree, scopes) : undefined;
  const call =
    request.call && signatures
      ? adaptCall(request.call, main.tree, scopes, signatures)
      : request.call;
  const exposed = [...(request.read ?? []), ...(call ? [call.name] : [])];
  const modules = files.map((file, index) => rewrite(program, file, index, exposed));
  const callee = scopes.opened.get(main.tree)?.names.get(call?.name ?? "")?.routine;
  const numberAfter = (marker: string, text: string): number => {
    const at = text.indexOf(`/*${prefix}${marker}`);
    return at < 0 ? NaN : parseInt(text.slice(at + 2 + prefix.length + marker.length));
  };

  const map = mapOf(program, files);
  const ownSlots = map.variables.map(() => 0);
  map.functions.forEach(({ slots }, routine) =>
    slots.forEach((id, slot) => map.variables[id].owner === routine && (ownSlots[id] = slot)),
  );

  return {
    modules,
    call,
    signatures,
    map,
    ownSlots,
    flows: program.flows,
    callSite: program.headers[(callee && scopes.opened.get(callee)?.routine.id) ?? 0] ?? 0,
    scopes: scopes.scopes.map((scope) => ({
      parent: scope.parent?.id,
      variables:
        scope.kind === "block"
          ? [...scope.names.values()].flatMap((binding) => binding?.id ?? [])
          : [],
    })),
    siteAt(file, line) {
      const marked = modules[file]
        .split("\n", line)
        .findLast((text) => text.startsWith(`/*${prefix}`));
      return numberAfter("", marked ?? "") || 0;
    },
    originalText: (rewritten) => program.texts[numberAfter("#", rewritten)] ?? rewritten,
  };
}

/** Throws a `CompileError` if the program cannot start. */
export function compile(request: RunRequest): Compiled {
  const name = request.file ?? "main.ts";
  try {
    return compileFiles(request, link(name, request.source, request.modules ?? {}));
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    throw nestedTooDeeply(name);
  }
}
