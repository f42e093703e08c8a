/** A run's files. They are held in memory, and nothing here reaches a real disk. */
import type { ByteString, Host } from "../../vm/host.ts";
import { END } from "../numbers/parse.ts";
import { Mode, positionFrom, type StreamBuffer } from "./buffers.ts";
import { Bytes, decoded, Quota, textOf } from "./bytes.ts";

const WRITTEN_MEGABYTES = 4;
/** What a file counts for before it has contents, so that empty ones are limited too. */
const FILE_OVERHEAD = 1024;
/** Linux's limits. */
const MOST_OPEN = 1021;
const LONGEST_NAME = 255;
/** As with g++, a file has its bytes only once they are flushed, or this many are waiting. */
const HELD_BACK = 8192;

interface File {
  bytes: Bytes;
  written: boolean;
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
const pathOf = (name: ByteString): string => textOf(name).replace(/^(?:\.\/+)+/, "");

export class Disk {
  readonly quota: Quota;
  readonly open = new Set<FileBuffer>();
  /** A given file stays text until it is first opened. */
  private readonly files: Map<string, File | string>;
  private readonly folders: Set<string>;

  constructor(host: Host) {
    this.files = new Map(Object.entries(host.request.files ?? {}));
    this.folders = new Set(["", "/tmp/", ...[...this.files.keys()].map(folderOf)]);
    this.quota = new Quota(WRITTEN_MEGABYTES * 2 ** 20, () =>
      host.fail(
        "output",
        `The program has written more than ${WRITTEN_MEGABYTES} MB to files, which is the limit here. Is it writing in a loop that never ends?`,
      ),
    );
  }

  find(name: ByteString): File | undefined {
    const path = pathOf(name);
    const found = this.files.get(path);
    if (typeof found !== "string") return found;
    const file = { bytes: new Bytes(this.quota, new TextEncoder().encode(found)), written: false };
    this.files.set(path, file);
    return file;
  }

  private canHold(path: string): boolean {
    const folder = folderOf(path);
    return (
      this.folders.has(folder) && path !== folder && path.length - folder.length <= LONGEST_NAME
    );
  }

  create(name: ByteString): File | undefined {
    const path = pathOf(name);
    if (!this.canHold(path)) return undefined;
    this.quota.take(FILE_OVERHEAD);
    const file = { bytes: new Bytes(this.quota), written: true };
    this.files.set(path, file);
    return file;
  }

  remove(name: ByteString): boolean {
    const file = this.find(name);
    if (!file) return false;
    if (![...this.open].some((buffer) => buffer.file === file)) {
      file.bytes.clear();
      this.quota.used -= FILE_OVERHEAD;
    }
    return this.files.delete(pathOf(name));
  }

  rename(from: ByteString, to: ByteString): boolean {
    const file = this.find(from);
    if (!file || !this.canHold(pathOf(to))) return false;
    if (this.find(to) === file) return true;
    this.remove(to);
    this.files.delete(pathOf(from));
    this.files.set(pathOf(to), file);
    file.written = true;
    return true;
  }

  written(): Record<string, string> {
    for (const buffer of this.open) buffer.flush();
    return Object.fromEntries(
      [...this.files].flatMap(([path, file]) =>
        typeof file !== "string" && file.written ? [[path, decoded(file.bytes.view())]] : [],
      ),
    );
  }
}

/** Reading and writing share one position. */
export class FileBuffer implements StreamBuffer {
  file: File | undefined;
  private mode = 0;
  private position = 0;
  private held = "";
  /** A byte that was put back in place of the file's own. */
  private substitute: number | undefined;
  private readonly disk: Disk;

  constructor(disk: Disk) {
    this.disk = disk;
  }

  open(name: ByteString, asked: number): boolean {
    let mode = asked & Mode.app ? asked | Mode.out : asked;
    if (!(mode & (Mode.in | Mode.app))) mode |= Mode.trunc;
    const contradictory = mode & Mode.trunc && (mode & Mode.app || !(mode & Mode.out));
    if (this.file || contradictory || this.disk.open.size >= MOST_OPEN) return false;
    const creates = mode & (Mode.trunc | Mode.app);
    const file = this.disk.find(name) ?? (creates ? this.disk.create(name) : undefined);
    if (!file) return false;
    if (mode & Mode.trunc) {
      file.bytes.clear();
      file.written = true;
    }
    this.file = file;
    this.mode = mode;
    const atEnd = mode & Mode.ate || (mode & Mode.app && !(mode & Mode.in));
    this.position = atEnd ? file.bytes.length : 0;
    this.disk.open.add(this);
    return true;
  }

  close(): boolean {
    this.flush();
    this.file = this.substitute = undefined;
    this.mode = 0;
    return this.disk.open.delete(this);
  }

  peek(): number {
    if (!this.file || !(this.mode & Mode.in)) return END;
    this.flush();
    return this.substitute ?? this.file.bytes.at(this.position);
  }

  take(): number {
    const byte = this.peek();
    if (byte !== END) this.position++;
    this.substitute = undefined;
    return byte;
  }

  putBack(byte?: number): boolean {
    this.flush();
    if (!(this.mode & Mode.in) || this.position === 0 || this.substitute !== undefined)
      return false;
    this.position--;
    if (byte !== this.peek()) this.substitute = byte;
    return true;
  }

  available(): number {
    return this.file && this.mode & Mode.in
      ? Math.max(0, this.file.bytes.length - this.position)
      : -1;
  }

  put(bytes: ByteString): boolean {
    if (!this.file || !(this.mode & Mode.out)) return false;
    const { length } = this.file.bytes;
    if (this.mode & Mode.app) this.position = length;
    this.disk.quota.check(this.position + this.held.length + bytes.length - length);
    this.held += bytes;
    if (this.held.length >= HELD_BACK) this.flush();
    return true;
  }

  flush(): void {
    if (!this.file || !this.held) return;
    if (this.mode & Mode.app) this.position = this.file.bytes.length;
    this.file.bytes.write(this.position, this.held);
    this.file.written = true;
    this.position += this.held.length;
    this.held = "";
  }

  seek(offset: number, origin: number): number {
    if (!this.file) return -1;
    this.flush();
    const position = positionFrom(origin, this.position, this.file.bytes.length) + offset;
    if (position < 0) return -1;
    if (position !== this.position) this.substitute = undefined;
    return (this.position = position);
  }
}
