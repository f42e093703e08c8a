import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { moduleName } from "./compile/statements.ts";
import { guestModule, guestName } from "./guest-modules.ts";
import type * as Harness from "./guest/harness.ts";
import type { Bridge } from "./guest/protocol.ts";
import { MEMORY_BYTES } from "./limits.ts";

const PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;
/** Room to wind up in, once the limit has been reached. */
const RESERVE_BYTES = 32 * 2 ** 20;
/** Emscripten asks for a fifth more than it needs, and then for less, this many times in all. */
const GROWTH_ATTEMPTS = 3;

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

/** QuickJS's own memory limit does not hold, so the limit is kept where the memory grows. */
function cappedMemory(onOutOfMemory: () => void): WebAssembly.Memory {
  const maximum = (MEMORY_BYTES + RESERVE_BYTES) / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  const grow = memory.grow.bind(memory);
  let refusals = 0;
  memory.grow = (pages) => {
    const isOver = memory.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES;
    refusals = isOver ? refusals + 1 : 0;
    if (refusals >= GROWTH_ATTEMPTS) onOutOfMemory();
    else if (isOver) throw new RangeError("Ask for less.");
    return grow(pages);
  };
  return memory;
}

/**
 * One QuickJS instance for one run. Nothing is ever freed in it: the whole instance is dropped,
 * which is also the only safe thing to do after a stack overflow.
 */
export class Sandbox {
  private readonly context: QuickJSContext;
  private readonly harness: QuickJSHandle;
  private programs: string[] = [];
  /** Imports are resolved before any of the program runs, and refused from then on. */
  private isLinking = true;

  static async open(wasmModule: WebAssembly.Module, host: SandboxHost): Promise<Sandbox> {
    const wasmMemory = cappedMemory(() => host.onOutOfMemory());
    const quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory }),
    );
    return new Sandbox(quickjs.newRuntime().newContext(), host);
  }

  private constructor(context: QuickJSContext, host: SandboxHost) {
    this.context = context;
    context.runtime.setModuleLoader(
      (name) => this.programs[Number(/^program-(\d+)$/.exec(name)?.[1])] ?? guestModule(name),
      (_importer, specifier) =>
        this.isLinking ? guestName(specifier) : { error: new Error("No imports.") },
    );
    const bridge = context.newObject();
    for (const [name, method] of Object.entries(host.bridge) as [
      string,
      (...args: unknown[]) => unknown,
    ][]) {
      const handle = context.newFunction(name, (...args) => {
        try {
          const result = method(...args.map((arg) => unquoted(this.fromGuest(arg))));
          return this.toGuest(typeof result === "string" ? JSON.stringify(result) : result);
        } catch (error) {
          // A bad locale or format is the program's own mistake, and it may catch that.
          if (name !== "localise" && name !== "format") host.onFailure(error);
          throw error;
        }
      });
      context.setProp(bridge, name, handle);
    }
    context.setProp(context.global, "bridge", bridge);
    this.harness = this.evaluate(guestModule("harness.ts"), "harness.ts");
    context.runtime.setInterruptHandler(() => host.shouldInterrupt());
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

  private evaluate(code: string, name: string): QuickJSHandle {
    const result = this.context.evalCode(code, name, { type: "module" });
    if (result.error) throw new GuestError(result.error);
    return result.value;
  }

  /** Calls an export of the harness. Arguments are text, numbers or a `GuestError`. */
  call<Name extends keyof typeof Harness>(
    name: Name,
    ...args: Parameters<(typeof Harness)[Name]>
  ): ReturnType<(typeof Harness)[Name]> {
    const { context } = this;
    const handles = args.map((arg: unknown) => this.toGuest(arg));
    const result = context.callFunction(
      context.getProp(this.harness, name),
      context.undefined,
      handles,
    );
    if (result.error) throw new GuestError(result.error);
    return this.fromGuest(result.value) as ReturnType<(typeof Harness)[Name]>;
  }

  /** Starts the program. The function returned throws if its top level has failed, and says if it has ended. */
  start(programs: string[]): () => boolean {
    this.programs = programs;
    let completion: QuickJSHandle;
    try {
      completion = this.evaluate(programs[0], moduleName(0));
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
    const result = this.context.runtime.executePendingJobs(100);
    if (result.error) throw new GuestError(result.error);
    return result.value > 0;
  }
}
