import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { isStackOverflow } from "../../limits.ts";

/** All that Clang can read, by absolute path. */
export type Disk = Iterable<[path: string, content: string | Uint8Array]>;

export interface ClangRun {
  /** `overflow` is of the stack or the output. A `crash` is most often for lack of memory. */
  end: "success" | "errors" | "overflow" | "crash";
  output: Uint8Array;
  messages: string;
}

const MESSAGE_BYTES = 4_000_000;

/** The shim copies a file as it is made and as it is read, which the precompiled header cannot afford. */
class SharedFile extends File {
  constructor(data: Uint8Array) {
    super([], { readonly: true });
    this.data = data;
  }

  override path_open() {
    const open = new OpenFile(this);
    open.fd_pread = (size, at) => ({
      ret: 0,
      data: this.data.subarray(Number(at), Number(at) + size),
    });
    open.fd_read = (size) => {
      const read = open.fd_pread(size, open.file_pos);
      open.file_pos += BigInt(read.data.length);
      return read;
    };
    return { ret: 0, fd_obj: open };
  }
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
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    folder.contents.set(parts.at(-1)!, new SharedFile(bytes));
  }
  return root.contents;
}

class OutputOverflow extends Error {}

class Output {
  private buffer = new Uint8Array(1 << 16);
  private length = 0;
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  append(memory: Uint8Array, from: number, count: number): void {
    const needed = this.length + count;
    if (needed > this.most) throw new OutputOverflow();
    if (needed > this.buffer.length) {
      const larger = new Uint8Array(Math.max(needed, 2 * this.buffer.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    const { buffer } = this;
    for (let at = this.length; at < needed; at++) buffer[at] = memory[from++]!;
    this.length = needed;
  }
}

/** Clang writes unbuffered, two or three bytes at a time. The shim's `fd_write` would double its time. */
function fastWrite(memory: () => WebAssembly.Memory, stdout: Output, stderr: Output) {
  let bytes = new Uint8Array();
  let words = new Uint32Array();
  return (fd: number, vectors: number, count: number, result: number): number => {
    // Growing the memory empties the views of it.
    if (bytes.length === 0) {
      bytes = new Uint8Array(memory().buffer);
      words = new Uint32Array(bytes.buffer);
    }
    let written = 0;
    for (let at = vectors >>> 2; count-- > 0; at += 2) {
      (fd === 1 ? stdout : stderr).append(bytes, words[at]!, words[at + 1]!);
      written += words[at + 1]!;
    }
    words[result >>> 2] = written;
    return 0;
  };
}

/** Runs Clang's front end once, in a new instance. */
export function runClang(
  module: WebAssembly.Module,
  flags: string[],
  disk: Disk,
  outputBytes = Infinity,
): ClangRun {
  const [stdout, stderr] = [new Output(outputBytes), new Output(MESSAGE_BYTES)];
  const terminal = new ConsoleStdout(() => {});
  const wasi = new WASI(
    // The shim mismeasures an argument that is not ASCII, so they go in a file.
    ["llvm", "clang", "-cc1", "@/flags"],
    [],
    [
      new OpenFile(new File([])),
      terminal,
      terminal,
      new PreopenDirectory("/", rootOf([...disk, ["/flags", quoted([...flags, "-o", "-"])]])),
    ],
    { debug: false },
  );
  const fd_write = fastWrite(() => wasi.inst.exports.memory, stdout, stderr);
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write },
  });
  let end: ClangRun["end"];
  try {
    end = wasi.start(instance as unknown as Parameters<WASI["start"]>[0]) ? "errors" : "success";
  } catch (error) {
    if (error instanceof OutputOverflow || isStackOverflow(error)) end = "overflow";
    else if (error instanceof WebAssembly.RuntimeError) end = "crash";
    else throw error;
  }
  return { end, output: stdout.bytes, messages: new TextDecoder().decode(stderr.bytes) };
}

const quoted = (flags: string[]) =>
  flags.map((flag) => `"${flag.replace(/["\\]/g, "\\$&")}"`).join(" ");
