/** QuickJS, compiled to WebAssembly, with what the machine adds to it. */
import deepVariant from "@jitl/quickjs-wasmfile-release-asyncify";
import quickVariant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSAsyncWASMModuleFromVariant,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type CustomizeVariantOptions,
  type QuickJSContext,
} from "quickjs-emscripten-core";
import { Binary } from "./binary.ts";
import { DeepStack, STACK_BYTES, addDeepStack } from "./deep-stack.ts";
import { METER, Meter, addMeter } from "./meter.ts";
import { StackGuard, addStackGuard } from "./stack-guard.ts";

/**
 * Two builds of one version, on which a program does just the same. The deep one is twice the size
 * and slower, so it is loaded only for a program whose calls nest too deeply for the quick one.
 */
export type Build = "quick" | "deep";

export type Engines = (build: Build) => Promise<WebAssembly.Module>;

/** Compiles each build when it is first wanted. */
export function enginesFrom(read: (build: Build) => Promise<Uint8Array>): Engines {
  const compiled: Partial<Record<Build, Promise<WebAssembly.Module>>> = {};
  async function compile(build: Build): Promise<WebAssembly.Module> {
    const binary = new Binary(await read(build));
    addMeter(binary);
    if (build === "deep") addDeepStack(binary);
    else addStackGuard(binary);
    return WebAssembly.compile(binary.toBytes());
  }
  return (build) => (compiled[build] ??= compile(build));
}

export interface Instance {
  context: QuickJSContext;
  meter: Meter;
  /** Of the quick build. */
  guard?: StackGuard;
}

/** What a build's memory holds besides that of the quick one. */
export const extraBytesOf = (build: Build): number => (build === "deep" ? STACK_BYTES : 0);

/** QuickJS checks its stack only now and then, and may use this much in between. */
const STACK_MARGIN = 2 ** 20;

export async function instantiate(
  engines: Engines,
  build: Build,
  wasmMemory: WebAssembly.Memory,
): Promise<Instance> {
  const engine = await engines(build);
  let exports: WebAssembly.Exports = {};
  let stack: DeepStack | undefined;
  const options: CustomizeVariantOptions = {
    wasmMemory,
    emscriptenModule: {
      instantiateWasm(imports, onReady) {
        ({ exports } = new WebAssembly.Instance(engine, imports));
        if (build === "deep") ({ exports } = stack = new DeepStack(exports, wasmMemory));
        onReady({ exports });
        return exports;
      },
    },
  };
  const quickjs = await (build === "deep"
    ? newQuickJSAsyncWASMModuleFromVariant(newVariant(deepVariant, options))
    : newQuickJSWASMModuleFromVariant(newVariant(quickVariant, options)));
  // The library has no public way to allocate.
  stack?.moveTo(quickjs["module"]._malloc(STACK_BYTES));
  const runtime = quickjs.newRuntime();
  if (stack) runtime.setMaxStackSize(STACK_BYTES - STACK_MARGIN);
  return {
    context: runtime.newContext(),
    meter: new Meter(exports[METER] as WebAssembly.Global),
    guard: stack ? undefined : new StackGuard(exports),
  };
}
