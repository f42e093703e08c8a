import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

/** All that Clang can read, by absolute path. */
export type Disk = Iterable<[path: string, content: string | Uint8Array]>;

export interface ClangRun {
  succeeded: boolean;
  output: Blob;
  messages: string;
}

function rootOf(disk: Disk): Map<string, Inode> {
  const root = new Directory([]);
  for (const [path, content] of disk) {
    const [, ...parts] = path.split("/");
    let folder = root;
    for (const name of parts.slice(0, -1)) {
      const known = folder.contents.get(name);
      const inner = known instanceof Directory ? known : new Directory([]);
      folder.contents.set(name, inner);
      folder = inner;
    }
    // The constructor would copy the bytes.
    const file = new File([], { readonly: true });
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    folder.contents.set(parts.at(-1)!, file);
  }
  return root.contents;
}

/** Runs Clang's front end once, in a new instance. */
export async function runClang(
  module: WebAssembly.Module,
  flags: string[],
  disk: Disk,
): Promise<ClangRun> {
  const output: Uint8Array<ArrayBuffer>[] = [];
  const messages: Uint8Array<ArrayBuffer>[] = [];
  const wasi = new WASI(
    ["llvm", "clang", "-cc1", ...flags, "-o", "-"],
    [],
    [
      new OpenFile(new File([])),
      new ConsoleStdout((bytes) => output.push(bytes as Uint8Array<ArrayBuffer>)),
      new ConsoleStdout((bytes) => messages.push(bytes as Uint8Array<ArrayBuffer>)),
      new PreopenDirectory("/", rootOf(disk)),
    ],
    { debug: false },
  );
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  const status = wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
  return {
    succeeded: status === 0,
    output: new Blob(output),
    messages: await new Blob(messages).text(),
  };
}
