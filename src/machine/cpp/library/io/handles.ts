import { offsetBy, type Host, type Pointer } from "../../vm/host.ts";
import type { Quota } from "./bytes.ts";

/** Where a stream or a buffer holds its handle: after the pointer to its virtual table. */
export const HANDLE_OFFSET = 8;
/** About what the host holds for each. */
const OVERHEAD = 256;

/** The host's side of the program's streams, or of their buffers. */
export class Handles<Item> {
  readonly items: (Item | undefined)[];
  private readonly free: number[] = [];
  private readonly host: Host;
  private readonly quota: Quota;

  constructor(host: Host, quota: Quota, standard: Item[]) {
    this.host = host;
    this.quota = quota;
    this.items = standard;
  }

  add(item: Item): number {
    this.quota.take(OVERHEAD);
    const handle = this.free.pop() ?? this.items.length;
    this.items[handle] = item;
    return handle;
  }

  private handleAt(object: Pointer): number {
    return this.host.memory.load(offsetBy(object, HANDLE_OFFSET), "i32");
  }

  get(handle: number): Item {
    return this.items[handle] ?? this.host.fail("dangling", "This stream no longer exists.");
  }

  at(object: Pointer): Item {
    return this.get(this.handleAt(object));
  }

  remove(object: Pointer): Item {
    const handle = this.handleAt(object);
    const item = this.get(handle);
    this.items[handle] = undefined;
    this.free.push(handle);
    this.quota.used -= OVERHEAD;
    return item;
  }

  swap(first: Pointer, second: Pointer): void {
    const [a, b] = [this.handleAt(first), this.handleAt(second)];
    [this.items[a], this.items[b]] = [this.get(b), this.get(a)];
  }
}
