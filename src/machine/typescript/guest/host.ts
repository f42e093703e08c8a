/** The sandbox's side of the `stepbook` module. It is loaded in place of the library's own host. */
import type { Host } from "../../../library/host.ts";
import type { Block } from "../../../library/index.ts";
import { alloc, free } from "./blocks.ts";
import { bridge, mode } from "./bridge.ts";
import { format } from "./console.ts";
import { toText } from "./originals.ts";
import { Header } from "./protocol.ts";
import { catchUp, emit, halt, stackHere, write } from "./events.ts";
import { knownShapes } from "./reflection.ts";

export const host: Host = {
  alloc: <T>(length: number) => alloc(length) as Block<T>,
  free,
  ref(value) {
    const cell = { value };
    knownShapes.set(cell, "ref");
    return cell;
  },
  print: (values) => write(format("print", values)),
  readLine(prompt) {
    if (prompt !== undefined) write(toText(prompt));
    catchUp();
    const line = bridge.readLine() ?? halt({ reason: "waiting", stack: stackHere() });
    if (mode.traced) emit(Header.Input, 0, 0, 0);
    return line;
  },
  readFile: (name) => bridge.readFile(toText(name)),
  exit: () => halt({ reason: "exit", stack: stackHere() }),
};
