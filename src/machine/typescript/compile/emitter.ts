import type { Label, Site } from "../../../trace/program-map.ts";
import type * as Hooks from "../guest/traced-hooks.ts";
import { blankFlow, type Flow, type Lead, type Source } from "./flow.ts";
import type { LinkedFile } from "./link.ts";
import type { Binding, Scope, Scopes } from "./scopes.ts";
import { childrenOf, type Node } from "./tree.ts";

export type Hook = keyof typeof Hooks;

/** Generated code for an expression. It is always safe to use as an argument. */
export interface Emitted {
  code: string;
  source?: Source;
  /** The site of a member expression, for labels. */
  member?: number;
}

/** A label or `export` must stand right before `code`, so what surrounds it is kept apart. */
export interface Statement {
  before?: Step;
  /** Runs after the step has begun, and before `code`. */
  setUp?: string;
  code: string;
  after?: string;
  lead?: Lead;
}

/** `call` is an expression, for the head of a loop. */
export interface Step {
  site: number;
  call: string;
  code: string;
}

/** The two entry points of the rewriting, through which each of its parts rewrites what it holds. */
export interface Visitor {
  expression(out: Emitter, node: Node): Emitted;
  statement(out: Emitter, node: Node): Statement;
}

/** What the files of one program share while they are rewritten. */
export interface Program {
  scopes: Scopes;
  traced: boolean;
  countsSteps: boolean;
  /** Starts every generated name, and occurs nowhere in the source. */
  prefix: string;
  watchesPromises: boolean;
  sites: Site[];
  flows: Flow[];
  /** The header site of each routine. */
  headers: number[];
  /** The text of functions and classes, for `toString`. */
  texts: string[];
  /** Code that stands in for a node. */
  replacements: Map<Node, Emitted>;
  /** The top-level statement at which recording starts. */
  firstRecorded?: Node;
}

const LONGEST_TEXT = 80;

/** The state of rewriting one file, and the small pieces that generated code is made of. */
export class Emitter {
  readonly hooks = new Set<Hook>();
  readonly program: Program;
  readonly file: LinkedFile;
  readonly fileIndex: number;
  /** Scratch variable. Generated code reads it before anything else can run. */
  readonly scratch: string;
  readonly expression: (node: Node) => Emitted;
  readonly statement: (node: Node) => Statement;
  scope: Scope;
  /** The site of the statement being rewritten. */
  statementSite = 0;
  /** The label that each label in scope is written as. */
  labels = new Map<string, string>();

  constructor(program: Program, file: LinkedFile, fileIndex: number, visitor: Visitor) {
    // A bound function adds no frame to the stack, which is what limits a program's nesting.
    this.expression = visitor.expression.bind(visitor, this);
    this.statement = visitor.statement.bind(visitor, this);
    this.program = program;
    this.file = file;
    this.fileIndex = fileIndex;
    this.scratch = `${program.prefix}t`;
    this.scope = this.scopeOf(file.tree);
  }

  get traced(): boolean {
    return this.program.traced;
  }

  /** The variable that holds a generator's or async function's frame, while in one. */
  get frame(): string | undefined {
    const { node } = this.scope.routine;
    const canPause = node && "async" in node && (node.async || node.generator);
    return canPause ? `${this.program.prefix}f` : undefined;
  }

  scopeOf(node: Node): Scope {
    return this.program.scopes.opened.get(node) ?? this.scope;
  }

  within<T>(node: Node, emit: () => T): T {
    const outer = this.scope;
    this.scope = this.scopeOf(node);
    const emitted = emit();
    this.scope = outer;
    return emitted;
  }

  bindingOf(node: Node): Binding | undefined {
    return this.program.scopes.resolved.get(node);
  }

  cellName(binding: Binding): string {
    return `${this.program.prefix}c${binding.id}`;
  }

  slice(start: number, end: number): string {
    return this.file.code.slice(start, end);
  }

  /** A node's own text, with each child rewritten. */
  spliced(node: Node, rewrite: (child: Node) => string): string {
    let code = "";
    let position = node.start;
    for (const child of childrenOf(node)) {
      code += this.slice(position, child.start) + rewrite(child);
      position = child.end;
    }
    return code + this.slice(position, node.end);
  }

  /** A node's text on one line, for messages. */
  text(node: Node): string {
    const text = this.slice(node.start, Math.min(node.end, node.start + 8 * LONGEST_TEXT))
      .replace(/\s+/g, " ")
      .replace(/ (?=[)\].,])|(?<=[([]) /g, "");
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
  }

  label(node: Node, emitted: Emitted): Label {
    return emitted.member ?? this.text(node);
  }

  site(offset: number, site: Partial<Site> = {}, flow: Flow = {}): number {
    const repeated = { statement: site.statement, property: site.property };
    this.program.flows.push(Object.assign(blankFlow(), repeated, flow));
    const position = { file: this.fileIndex, line: this.file.lineAt(offset) };
    return this.program.sites.push({ ...position, ...site }) - 1;
  }

  /** Starts a generated line that belongs to a site, so that a stack trace leads back to it. */
  mark(site: number): string {
    return `\n/*${this.program.prefix}${site}*/`;
  }

  /** Lets `toString` find the text that a function or class had before it was rewritten. */
  textMark(node: Node): string {
    const index = this.program.texts.push(this.slice(node.start, node.end)) - 1;
    return `/*${this.program.prefix}#${index}*/`;
  }

  hookName(hook: Hook): string {
    this.hooks.add(hook);
    return `${this.program.prefix}_${hook}`;
  }

  hook(hook: Hook, ...args: (string | number)[]): string {
    return `${this.hookName(hook)}(${args.join(",")})`;
  }

  /** A call of a hook that can throw, or run the program's own code. */
  markedHook(hook: Hook, site: number, ...args: (string | number)[]): string {
    return `${this.hookName(hook)}${this.mark(site)}(${[site, ...args].join(",")})`;
  }

  /** Passes a value through a hook that only watches. An untraced run leaves the hook out. */
  watch(hook: Hook, site: number, code: string): string {
    return this.traced ? this.hook(hook, site, code) : code;
  }

  /** A statement that calls a hook only in a traced run. */
  note(hook: Hook, ...args: (string | number)[]): string {
    return this.traced ? `${this.hook(hook, ...args)};` : "";
  }

  /** Records a value now, because what it was read from may change before it is used. */
  hold(node: Node, { code, source }: Emitted, flow: Flow = {}): Emitted {
    const site = this.site(node.start, {}, { source, ...flow });
    return { code: this.watch("value", site, code), source: { kind: "temporary", site } };
  }

  /** Wraps code whose value is now that of a variable. */
  wrote(
    binding: Binding | undefined,
    at: Node,
    code: string,
    flow: Flow,
    declares = false,
  ): string {
    if (!binding || !this.traced) return code;
    const scope = declares ? this.scope.id : undefined;
    const site = this.site(
      at.start,
      { text: binding.name, declares },
      { ...flow, variable: binding.id, scope },
    );
    return this.hook("wrote", site, code);
  }
}

export function computed(
  sources: (Source | undefined)[],
  isDifference = false,
): Source | undefined {
  const from = sources.filter((source) => source !== undefined);
  if (from.length === 0) return undefined;
  return { kind: "computed", from, isDifference: isDifference && from.length === 2 };
}
