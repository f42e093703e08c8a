import type { Outcome } from "../../../trace/outcome.ts";
import { OUTPUT_BYTES } from "../../limits.ts";
import type { RunRequest } from "../../request.ts";
import { byteString } from "./host-memory.ts";
import type { ByteString } from "./host.ts";
import type { Memory } from "./memory.ts";
import { trap } from "./trap.ts";

export const bytesOf = (text: ByteString): Uint8Array =>
  Uint8Array.from(text, (byte) => byte.charCodeAt(0));

/** What a run prints and reads. The program sees UTF-8. */
export class Console {
  output = "";
  readonly typed: Outcome["typed"] = [];
  private size = 0;
  private wasAscii = true;
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private readonly request: RunRequest;
  private readonly memory: Memory;

  constructor(request: RunRequest, memory: Memory) {
    this.request = request;
    this.memory = memory;
  }

  print(bytes: ByteString): void {
    if ((this.size += bytes.length) > OUTPUT_BYTES) trap({ is: "limit", limit: "output" });
    // ASCII needs no decoding, unless it follows the start of a longer character.
    const isAscii = !/[\x80-\xff]/.test(bytes);
    const text =
      isAscii && this.wasAscii ? bytes : this.decoder.decode(bytesOf(bytes), { stream: true });
    if (bytes) this.wasAscii = isAscii;
    if (text === "") return;
    this.output += text;
    this.memory.observer?.printed(text);
  }

  readLine(): ByteString | undefined {
    const text = this.request.input?.[this.typed.length];
    if (text === undefined) return this.request.inputEnds ? undefined : trap({ is: "waiting" });
    this.typed.push({ at: this.output.length, text });
    this.memory.observer?.typed(text);
    return byteString(new TextEncoder().encode(`${text}\n`));
  }
}
