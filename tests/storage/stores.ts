import { memoryBacking, type Backing } from "../../src/storage/backing.ts";
import { Store, type Trouble } from "../../src/storage/store.ts";

export function record(data: unknown, savedAt = 1000, version = 1): string {
  return JSON.stringify({ version, savedAt, data });
}

/** A store in memory that refuses any write which would take it past `room.size` characters. */
export function testStore(initial: Record<string, string> = {}) {
  const texts = new Map(Object.entries(initial));
  const memory = memoryBacking(texts);
  const room = { size: Infinity };
  const backing: Backing = {
    ...memory,
    set(key, text) {
      const others = [...texts].reduce((sum, [k, t]) => sum + (k === key ? 0 : t.length), 0);
      if (text !== undefined && others + text.length > room.size) throw new Error("full");
      memory.set(key, text);
    },
  };
  const troubles: Trouble[] = [];
  return { store: new Store(backing, (trouble) => troubles.push(trouble)), texts, room, troubles };
}
