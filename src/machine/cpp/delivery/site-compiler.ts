/** The compiler of the site that this page belongs to. */
import { basePath } from "../../site-base.ts";
import { download, type Watch } from "./download.ts";
import { PartStore } from "./part-store.ts";
import type { Manifest, ToolchainOf } from "./parts.ts";

let store: PartStore | undefined;

export function compilerStore(): PartStore {
  return (store ??= new PartStore(new URL(basePath(), location.href).href));
}

export async function compilerManifest(): Promise<Manifest> {
  // The dev server packs the compiler when this is first asked for.
  const { default: manifest } = await import("virtual:stepbook/compiler").catch((cause) => {
    const message = "The C++ compiler could not be downloaded. Check your connection, then reload.";
    throw new Error(message, { cause });
  });
  return manifest;
}

export async function downloadCompiler(watch?: Watch): Promise<ToolchainOf<Blob>> {
  return download(await compilerManifest(), compilerStore(), watch);
}
