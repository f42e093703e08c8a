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
import { GLOBALS_END } from "./clang-binary.ts";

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

type Exports = { memory: WebAssembly.Memory; stackPointer: WebAssembly.Global; _start(): void };

class Instance {
  // The shim mismeasures an argument that is not ASCII, so they go in a file.
  private readonly wasi = new WASI(["llvm", "clang", "-cc1", "@/flags"], [], [], { debug: false });
  private readonly exports: Exports;
  private readonly stackTop: number;
  /** As they were before the first run. */
  private readonly globals: Uint8Array;
  private bytes = new Uint8Array();
  private words = new Uint32Array();
  private outputs: Output[] = [];

  constructor(module: WebAssembly.Module) {
    const fd_write = this.write.bind(this);
    this.exports = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { ...this.wasi.wasiImport, fd_write },
    }).exports as Exports;
    this.stackTop = this.exports.stackPointer.value as number;
    this.globals = new Uint8Array(this.exports.memory.buffer.slice(this.stackTop, GLOBALS_END));
  }

  /** Clang writes unbuffered, two or three bytes at a time. The shim's `fd_write` would double its time. */
  private write(fd: number, vectors: number, count: number, result: number): number {
    // Growing the memory empties the views of it.
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.words = new Uint32Array(this.bytes.buffer);
    }
    const { bytes, words } = this;
    let written = 0;
    for (let at = vectors >>> 2; count-- > 0; at += 2) {
      this.outputs[fd === 1 ? 0 : 1]!.append(bytes, words[at]!, words[at + 1]!);
      written += words[at + 1]!;
    }
    words[result >>> 2] = written;
    return 0;
  }

  run(flags: string[], disk: Disk, outputBytes: number): ClangRun {
    const { exports, wasi } = this;
    // `malloc`'s own records are among the globals, so this frees the whole heap.
    new Uint8Array(exports.memory.buffer).set(this.globals, this.stackTop);
    exports.stackPointer.value = this.stackTop;
    const [stdout, stderr] = (this.outputs = [new Output(outputBytes), new Output(MESSAGE_BYTES)]);
    const terminal = new ConsoleStdout(() => {});
    const root = rootOf([...disk, ["/flags", quoted([...flags, "-o", "-"])]]);
    wasi.fds = [new OpenFile(new File([])), terminal, terminal, new PreopenDirectory("/", root)];
    let end: ClangRun["end"];
    try {
      end = wasi.start({ exports }) ? "errors" : "success";
    } catch (error) {
      if (error instanceof OutputOverflow || isStackOverflow(error)) end = "overflow";
      else if (error instanceof WebAssembly.RuntimeError) end = "crash";
      else throw error;
    }
    return { end, output: stdout.bytes, messages: new TextDecoder().decode(stderr.bytes) };
  }
}

export type RunClang = (flags: string[], disk: Disk, outputBytes?: number) => ClangRun;

/**
 * Runs Clang's front end. The runs share an instance, as each new one would hold 50 MB until it was
 * collected. `module` has been through `withStackPointer`.
 */
export function clangRunner(module: WebAssembly.Module): RunClang {
  let instance: Instance | undefined;
  return (flags, disk, outputBytes = Infinity) => {
    const run = (instance ??= new Instance(module)).run(flags, disk, outputBytes);
    // It may have filled its memory, which only a new instance gives back.
    if (run.end === "crash" || run.end === "overflow") instance = undefined;
    return run;
  };
}

const quoted = (flags: string[]) =>
  flags.map((flag) => `"${flag.replace(/["\\]/g, "\\$&")}"`).join(" ");
