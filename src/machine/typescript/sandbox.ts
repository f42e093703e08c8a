import type { QuickJSContext, QuickJSHandle, SuccessOrFail } from "quickjs-emscripten-core";
import { LIBRARY } from "./compile/link.ts";
import { moduleName } from "./compile/statements.ts";
import {
  extraBytesOf,
  instantiate,
  type Build,
  type Engines,
  type Instance,
} from "./engine/engine.ts";
import type { Meter } from "./engine/meter.ts";
import type { StackGuard } from "./engine/stack-guard.ts";
import { guestModule, guestName } from "./guest-modules.ts";
import type * as Harness from "./guest/harness.ts";
import type { Bridge, Mode } from "./guest/protocol.ts";
import { DEPTH, isStackOverflow } from "../limits.ts";
import { Snapshots, cappedMemory } from "./sandbox-memory.ts";

const BRIDGE_METHODS: (keyof Bridge)[] = [
  "flush",
  "format",
  "begin",
  "readLine",
  "readFile",
  "halt",
  "originalText",
  "localise",
];

const ENTRY = `import "${moduleName(0)}";`;
/**
 * Imported before a program, this leaves it parsed and linked but not run. The library's own
 * `compileOnly` cannot be used: for a module it follows a pointer that it never set.
 */
const STOPPER = "stopper";

export interface SandboxHost {
  bridge: Bridge;
  /** Asked every few thousand operations. */
  shouldInterrupt(): boolean;
  onOutOfMemory(): void;
  /** The host failed while the sandbox was calling it. Most often the native stack ran out. */
  onFailure(error: unknown): void;
}

/** Something thrown inside the sandbox. */
export class GuestError extends Error {
  readonly handle: QuickJSHandle;

  constructor(handle: QuickJSHandle) {
    super("The sandbox threw a value.");
    this.handle = handle;
  }
}

/** Text crosses the bridge as JSON: a C string would lose a NUL or half of a surrogate pair. */
const unquoted = (value: unknown): unknown =>
  typeof value === "string" ? JSON.parse(value) : value;

/** For each build, traced and untraced, a sandbox that is ready for the next run. */
const spares = new Map<string, Sandbox>();

/**
 * A QuickJS instance with the machine's own modules loaded. Loading them costs more than most runs
 * do, so the memory is copied once they are in, and put back byte for byte before each run.
 */
export class Sandbox {
  readonly meter: Meter;
  private host?: SandboxHost;
  private readonly context: QuickJSContext;
  private readonly harness: QuickJSHandle;
  private readonly snapshots: Snapshots;
  private readonly guard?: StackGuard;
  /** Its place among the spares. */
  private readonly kind: string;
  private programs: string[] = [];
  /** Puts the memory back to when `programs` had been read, and had not yet run. */
  private restoreRead?: () => void;
  /** Imports are resolved before any of the program runs, and refused from then on. */
  private isLinking = true;
  /** Stays above 0 if a call into QuickJS never came back, which leaves its stack in doubt. */
  private openCalls = 0;
  /** The browser's own stack gave out. */
  private hasOverflowed = false;

  static async open(
    engines: Engines,
    build: Build,
    traced: boolean,
    host: SandboxHost,
  ): Promise<Sandbox> {
    const kind = `${build} ${traced}`;
    let sandbox = spares.get(kind);
    spares.delete(kind);
    if (!sandbox) {
      const wasmMemory = cappedMemory(extraBytesOf(build), () => sandbox?.host?.onOutOfMemory());
      sandbox = new Sandbox(
        await instantiate(engines, build, wasmMemory),
        wasmMemory,
        traced,
        kind,
      );
    }
    sandbox.meter.allow(Infinity);
    sandbox.host = host;
    return sandbox;
  }

  private constructor(
    { context, meter, guard }: Instance,
    memory: WebAssembly.Memory,
    traced: boolean,
    kind: string,
  ) {
    this.context = context;
    this.meter = meter;
    this.guard = guard;
    this.kind = kind;
    context.runtime.setInterruptHandler(() => {
      meter.countInterrupt();
      return this.host?.shouldInterrupt();
    });
    context.runtime.setModuleLoader(
      (name) => (name === STOPPER ? "throw 0;" : this.moduleText(name)),
      (_importer, specifier) =>
        this.isLinking ? guestName(specifier) : { error: new Error("No imports.") },
    );
    const bridge = context.newObject();
    for (const name of BRIDGE_METHODS) {
      context.setProp(
        bridge,
        name,
        context.newFunction(name, (...args) => this.answer(name, args)),
      );
    }
    context.setProp(context.global, "bridge", bridge);
    const mode: Mode = { traced, depth: DEPTH };
    context.setProp(context.global, "mode", context.newString(JSON.stringify(mode)));
    // QuickJS's `stringify` fails once a program has put an index on `Array.prototype`. So the
    // machine's comes from a second context, whose prototypes are out of reach.
    const apart = context.runtime.newContext({ intrinsics: { BaseObjects: true, JSON: true } });
    context.setProp(context.global, "machineJSON", apart.getProp(apart.global, "JSON"));
    this.harness = this.load(guestModule("harness.ts"), "harness.ts");
    this.load(`import "${LIBRARY}";${traced ? 'import "traced-hooks.ts";' : ""}`, "preload");
    this.snapshots = new Snapshots(memory);
  }

  /** Whether the program has gone deeper than this build can follow. */
  get isOutgrown(): boolean {
    return this.guard !== undefined && (this.guard.isTripped || this.hasOverflowed);
  }

  /** Keeps the sandbox for another. One whose memory grew is dropped. */
  recycle(): void {
    if (this.hasOverflowed) return;
    if (this.isOutgrown) {
      this.guard?.reset();
      this.openCalls = 0;
    }
    if (this.openCalls > 0 || this.snapshots.hasGrown) return;
    this.host = undefined;
    this.isLinking = true;
    spares.set(this.kind, this);
  }

  private moduleText(name: string): string {
    return this.programs[Number(/^program-(\d+)$/.exec(name)?.[1])] ?? guestModule(name);
  }

  private answer(name: keyof Bridge, handles: QuickJSHandle[]): QuickJSHandle {
    try {
      const method = this.host?.bridge[name] as (...args: unknown[]) => unknown;
      const result = method(...handles.map((handle) => unquoted(this.fromGuest(handle))));
      return this.toGuest(typeof result === "string" ? JSON.stringify(result) : result);
    } catch (error) {
      // A bad locale or format is the program's own mistake, and it may catch that.
      this.hasOverflowed ||= isStackOverflow(error);
      const isProgramsFault = (name === "localise" || name === "format") && !isStackOverflow(error);
      if (!isProgramsFault) this.host?.onFailure(error);
      throw error;
    }
  }

  /** Runs code in QuickJS, and throws a `GuestError` if that code threw. */
  private enter<T>(run: () => SuccessOrFail<T, QuickJSHandle>): T {
    this.openCalls++;
    let result: ReturnType<typeof run>;
    try {
      result = run();
    } catch (error) {
      this.hasOverflowed ||= isStackOverflow(error);
      throw error;
    }
    this.openCalls--;
    if (result.error) throw new GuestError(result.error);
    return result.value;
  }

  private toGuest(value: unknown): QuickJSHandle {
    const { context } = this;
    if (typeof value === "string") return context.newString(value);
    if (typeof value === "number") return context.newNumber(value);
    if (typeof value === "boolean") return value ? context.true : context.false;
    return value instanceof GuestError ? value.handle : context.undefined;
  }

  private fromGuest(handle: QuickJSHandle): unknown {
    const { context } = this;
    const type = context.typeof(handle);
    if (type === "string") return context.getString(handle);
    if (type === "number") return context.getNumber(handle);
    if (type === "boolean") return context.sameValue(handle, context.true);
    if (type !== "object") return undefined;
    return context.getArrayBuffer(handle).consume(({ value }) => value.slice().buffer);
  }

  /** For the machine's own modules, whose failure is no fault of the program. */
  private load(code: string, name: string): QuickJSHandle {
    return this.context.unwrapResult(this.context.evalCode(code, name, { type: "module" }));
  }

  /** Calls an export of the harness. Arguments are text, numbers or a `GuestError`. */
  call<Name extends keyof typeof Harness>(
    name: Name,
    ...args: Parameters<(typeof Harness)[Name]>
  ): ReturnType<(typeof Harness)[Name]> {
    const { context } = this;
    const handles = args.map((arg: unknown) => this.toGuest(arg));
    const method = context.getProp(this.harness, name);
    const result = this.enter(() => context.callFunction(method, context.undefined, handles));
    return this.fromGuest(result) as ReturnType<(typeof Harness)[Name]>;
  }

  /** Begins a run, and undoes the last. A check runs one program often, so it is parsed only once. */
  read(programs: string[]): void {
    const isAgain = programs === this.programs;
    if (isAgain && this.restoreRead) return this.restoreRead();
    this.snapshots.restoreFirst();
    this.programs = programs;
    this.restoreRead = undefined;
    // This always throws. If the program's own text is why, `start` meets that again.
    const parse = (): void =>
      this.enter(() => {
        this.context.evalCode(`import "${STOPPER}";${ENTRY}`, "read", { type: "module" });
        return { value: undefined };
      });
    const characters = programs.reduce((sum, { length }) => sum + length, 0);
    this.restoreRead = this.snapshots.after(parse, characters);
  }

  /** Starts the program. The function returned throws if its top level has failed, and says if it has ended. */
  start(): () => boolean {
    let completion: QuickJSHandle;
    try {
      completion = this.enter(() => this.context.evalCode(ENTRY, "start", { type: "module" }));
    } finally {
      this.isLinking = false;
    }
    return () => {
      const state = this.context.getPromiseState(completion);
      if (state.type === "rejected") throw new GuestError(state.error);
      return state.type === "fulfilled";
    };
  }

  /** Runs some of the waiting promise jobs. Returns false if there were none. */
  runJobs(): boolean {
    return this.enter(() => this.context.runtime.executePendingJobs(100)) > 0;
  }
}
