/** <cstdio>. `stdin` and `stdout` share their buffers with `cin` and `cout`. */
import { isNull, NULL_POINTER, type HostValue, type Library, type Pointer } from "../../vm/host.ts";
import { Errno, type Context } from "../context.ts";
import { Mode, Origin, type StreamBuffer } from "../io/buffers.ts";
import { FileBuffer } from "../io/files.ts";
import { END, takeWhile, TextSource, type Source } from "../numbers/parse.ts";
import { errorText } from "./errors.ts";
import type { Values } from "./format-arguments.ts";
import { formatted } from "./printf.ts";
import { scan } from "./scanf.ts";

const MODES: Record<string, number> = { r: Mode.in, w: Mode.out | Mode.trunc, a: Mode.app };
const STANDARD = ["stdin", "stdout", "stderr"];

/** What a `FILE` holds. */
class CFile implements Source {
  ended = false;
  failed = false;
  buffer: StreamBuffer;

  constructor(buffer: StreamBuffer) {
    this.buffer = buffer;
  }

  peek(): number {
    const byte = this.buffer.peek();
    if (byte === END) this.ended = true;
    return byte;
  }

  take(): number {
    return this.peek() === END ? END : this.buffer.take();
  }

  /** `result`, or `END` if the bytes could not be written. */
  put(bytes: string, result = bytes.length): number {
    if (this.buffer.put(bytes)) return result;
    this.failed = true;
    return END;
  }

  seek(offset: number, origin: number): number {
    if (this.buffer.seek(offset, origin, Mode.in | Mode.out) < 0) return -1;
    this.ended = false;
    return 0;
  }
}

export function openStdio(context: Context): Pick<Library, "functions" | "variables"> {
  const { host, memory, disk, buffers } = context;
  const [input, output, errors] = [0, 1, 2].map((handle) => new CFile(buffers.get(handle))) as [
    CFile,
    CFile,
    CFile,
  ];
  const standard = [input, output, errors];
  const files = new Map<number, CFile>();
  const text = (pointer: Pointer) => memory.readString(pointer);

  function register(pointer: Pointer, file: CFile): Pointer {
    files.set(pointer.address, file);
    return pointer;
  }

  function fileAt(pointer: Pointer): CFile {
    if (isNull(pointer)) {
      host.fail(
        "null",
        "This `FILE*` is null, as `fopen` returns when it cannot open the file. With g++ this would be a segmentation fault.",
      );
    }
    return (
      files.get(pointer.address) ??
      host.fail("use-after-free", "This `FILE*` has been closed, or was never opened.")
    );
  }

  function open(name: Pointer, mode: Pointer): FileBuffer | undefined {
    const letters = text(mode);
    const first = MODES[letters.charAt(0)];
    const buffer = new FileBuffer(disk);
    if (
      first &&
      buffer.open(text(name), letters.includes("+") ? first | Mode.in | Mode.out : first)
    )
      return buffer;
    context.setErrno(first ? Errno.noEntry : Errno.invalid);
    return undefined;
  }

  function statusOf(succeeded: boolean): number {
    if (!succeeded) context.setErrno(Errno.noEntry);
    return succeeded ? 0 : -1;
  }

  const putByte = (byte: number, file: CFile) =>
    file.put(String.fromCharCode(byte & 255), byte & 255);
  const fputc = (byte: number, file: Pointer) => putByte(byte, fileAt(file));
  const fgetc = (file: Pointer) => fileAt(file).take();

  function vsnprintf(
    into: Pointer,
    size: bigint | number,
    format: Pointer,
    values: Values,
  ): number {
    const whole = formatted(context, text(format), values);
    if (size) memory.writeString(into, size < 0 ? whole : whole.slice(0, Number(size) - 1));
    return whole.length;
  }

  const print = (file: CFile, format: Pointer, values: Values) =>
    file.put(formatted(context, text(format), values));

  const functions: Library["functions"] = {
    printf: (format: Pointer, ...values: HostValue[]) => print(output, format, values),
    vprintf: (format: Pointer, list: Pointer) => print(output, format, list),
    fprintf: (file: Pointer, format: Pointer, ...values: HostValue[]) =>
      print(fileAt(file), format, values),
    vfprintf: (file: Pointer, format: Pointer, list: Pointer) => print(fileAt(file), format, list),
    sprintf: (into: Pointer, format: Pointer, ...values: HostValue[]) =>
      vsnprintf(into, Infinity, format, values),
    vsprintf: (into: Pointer, format: Pointer, list: Pointer) =>
      vsnprintf(into, Infinity, format, list),
    snprintf: (into: Pointer, size: bigint, format: Pointer, ...values: HostValue[]) =>
      vsnprintf(into, size, format, values),
    vsnprintf,
    scanf: (format: Pointer, ...values: HostValue[]) => scan(context, input, text(format), values),
    fscanf: (file: Pointer, format: Pointer, ...values: HostValue[]) =>
      scan(context, fileAt(file), text(format), values),
    sscanf: (from: Pointer, format: Pointer, ...values: HostValue[]) =>
      scan(context, new TextSource(text(from)), text(format), values),

    putchar: (byte: number) => putByte(byte, output),
    fputc,
    putc: fputc,
    puts: (line: Pointer) => output.put(`${text(line)}\n`),
    fputs: (from: Pointer, file: Pointer) => fileAt(file).put(text(from), 1),
    fwrite: (from: Pointer, size: bigint, count: bigint, file: Pointer) =>
      size * count > 0n && fileAt(file).put(memory.readAny(from, Number(size * count))) !== END
        ? count
        : 0,
    perror(label: Pointer) {
      const before = isNull(label) ? "" : text(label);
      errors.put(`${before && `${before}: `}${errorText(memory.load(context.errno(), "i32"))}\n`);
    },

    getchar: () => input.take(),
    fgetc,
    getc: fgetc,
    ungetc(byte: number, pointer: Pointer) {
      const file = fileAt(pointer);
      if (byte === END || !file.buffer.putBack(byte & 255)) return END;
      file.ended = false;
      return byte & 255;
    },
    fgets(into: Pointer, size: number, pointer: Pointer) {
      const file = fileAt(pointer);
      let line = takeWhile(file, (byte) => byte !== 10, size - 1);
      if (line.length < size - 1 && file.take() !== END) line += "\n";
      if (!line && size !== 1) return NULL_POINTER;
      memory.writeString(into, line);
      return into;
    },
    fread(into: Pointer, size: bigint, count: bigint, file: Pointer) {
      const bytes = takeWhile(fileAt(file), () => true, Number(size * count));
      if (!bytes) return 0;
      memory.write(into, bytes);
      return BigInt(bytes.length) / size;
    },

    fopen(name: Pointer, mode: Pointer) {
      const buffer = open(name, mode);
      return buffer ? register(memory.allocateStatic(8), new CFile(buffer)) : NULL_POINTER;
    },
    freopen(name: Pointer, mode: Pointer, pointer: Pointer) {
      const file = fileAt(pointer);
      file.buffer.close();
      // A file that does not open leaves the stream closed.
      const buffer = open(name, mode);
      Object.assign(file, new CFile(buffer ?? new FileBuffer(disk)));
      if (standard.includes(file)) buffers.items[standard.indexOf(file)] = file.buffer;
      return buffer ? pointer : NULL_POINTER;
    },
    fclose(pointer: Pointer) {
      fileAt(pointer).buffer.close();
      files.delete(pointer.address);
      return 0;
    },
    fflush(file: Pointer) {
      for (const buffer of isNull(file) ? disk.open : [fileAt(file).buffer]) buffer.flush();
      return 0;
    },
    setbuf: (file: Pointer) => void fileAt(file),
    setvbuf: (file: Pointer) => !fileAt(file),
    feof: (file: Pointer) => fileAt(file).ended,
    ferror: (file: Pointer) => fileAt(file).failed,
    clearerr: (file: Pointer) => void Object.assign(fileAt(file), { ended: false, failed: false }),
    fseek: (file: Pointer, offset: bigint, origin: number) =>
      fileAt(file).seek(Number(offset), origin),
    ftell: (file: Pointer) => fileAt(file).buffer.seek(0, Origin.current, Mode.in),
    rewind: (file: Pointer) =>
      void Object.assign(fileAt(file), { failed: false }).seek(0, Origin.start),
    remove: (name: Pointer) => statusOf(disk.remove(text(name))),
    rename: (from: Pointer, to: Pointer) => statusOf(disk.rename(text(from), text(to))),
  };
  const variables = Object.fromEntries(
    standard.map((file, i) => [
      STANDARD[i],
      () => register(context.staticBlock(`FILE ${i}`, 8), file),
    ]),
  ) as Library["variables"];
  return { functions, variables };
}
