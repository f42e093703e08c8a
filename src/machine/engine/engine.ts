/** QuickJS, compiled to WebAssembly, with what the machine adds to it. */
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from "quickjs-emscripten-core";
import { Binary } from "./binary.ts";
import { METER, Meter, addMeter } from "./meter.ts";

export function compileEngine(bytes: Uint8Array): Promise<WebAssembly.Module> {
  const binary = new Binary(bytes);
  addMeter(binary);
  return WebAssembly.compile(binary.toBytes());
}

export interface Instance {
  context: QuickJSContext;
  meter: Meter;
}

export async function instantiate(
  engine: WebAssembly.Module,
  wasmMemory: WebAssembly.Memory,
): Promise<Instance> {
  let exports: WebAssembly.Exports = {};
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmMemory,
      emscriptenModule: {
        instantiateWasm(imports, onReady) {
          const instance = new WebAssembly.Instance(engine, imports);
          exports = instance.exports;
          onReady(instance);
          return exports;
        },
      },
    }),
  );
  const meter = new Meter(exports[METER] as WebAssembly.Global);
  return { context: quickjs.newRuntime().newContext(), meter };
}
