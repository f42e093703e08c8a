import { UNDEFINED, objectCode } from "../../../trace/codes.ts";
import { Kind, StepFlag } from "../../../trace/log.ts";
import { INDEXING_METHOD } from "../../../trace/program-map.ts";
import type { Member } from "../compile/flow.ts";
import {
  callbackArguments,
  contentsOf,
  elementsVisited,
  itemsOfResult,
  sourceOfResult,
} from "./builtins.ts";
import type { Frame } from "./frames.ts";
import { isIndexed } from "./heap.ts";
import { confirmed } from "../../record/provenance.ts";
import type { Provenance, Shadow } from "./provenance.ts";
import type { Recording } from "./recording.ts";

const COLLECTIONS = new Set(["array", "block", "map", "set"]);

/** Carries values into calls and out again, for the program's functions and for built-ins. */
export class Calls {
  /** The arguments of the requested call, until it is made. */
  hostArguments?: (Provenance | undefined)[];
  /** The arrays behind the iterators from `entries()`, by the iterator's code. */
  readonly numbered = new Map<number, Shadow>();
  /** Two elements that `sort` is about to compare, and how many pairs it has compared. */
  private pair?: (Provenance | undefined)[];
  private sortComparisons = 0;
  /** A frame that has resumed, but may only be on its way out. */
  private resumed?: Frame;
  private readonly recording: Recording;

  constructor(recording: Recording) {
    this.recording = recording;
  }

  valuesOf(members: Member[] = []): (Provenance | undefined)[] {
    const { frames, heap } = this.recording;
    const values: (Provenance | undefined)[] = [];
    for (const { source, isSpread } of members) {
      const value = frames.resolve(source);
      const shadow = isSpread ? heap.use(value.code) : undefined;
      if (shadow) for (const item of contentsOf(shadow)) values.push(item);
      else values.push(value);
    }
    return values;
  }

  arm(site: number): void {
    const { frames, heap, program } = this.recording;
    const { method, object, members } = program.flows[site];
    const receiver = object && frames.resolve(object);
    const shadow = receiver && heap.use(receiver.code);
    const collection = shadow && COLLECTIONS.has(shadow.type) ? shadow : undefined;
    const args = this.valuesOf(members);
    frames.top.call = {
      site,
      method,
      receiver,
      collection,
      args,
      entered: 0,
      returns: [],
      isLogged: false,
    };
    frames.top.received = undefined;
  }

  enter(header: number): void {
    const { frames, heap, timeline, comparisons, program } = this.recording;
    if (timeline.unwound > 0) timeline.resume();
    const { call, inComparator } = frames.top;
    const given = this.hostArguments ?? this.pair ?? (call && callbackArguments(call));
    const isDirect = !given && call?.entered === 0;
    const frame = frames.make(header);
    frame.args = given ?? (isDirect ? call.args : []);
    frame.receiver = isDirect ? call.receiver : undefined;
    const { isGenerator } = program.flows[header];
    if (isGenerator && frame.receiver) frame.generator = heap.use(frame.receiver.code);
    frame.inComparator = inComparator || this.pair !== undefined;
    if (call) call.entered++;

    if (isDirect) timeline.resume();
    else {
      timeline.open(header);
      timeline.joinsNext = program.flows[header].isOneLiner ?? false;
      if (given) comparisons.forget();
    }
    this.hostArguments = undefined;
    this.countPair();
    frames.push(frame);
  }

  leave(): void {
    const { frames, timeline, heap } = this.recording;
    const { returning } = frames.top;
    if (this.resumed) {
      heap.release(this.resumed.shadow);
      this.resumed = undefined;
    } else if (timeline.unwound > 0 || !returning) timeline.unwound++;
    else {
      timeline.resume();
      frames.pop("return", returning.code);
      frames.top.received = returning;
      frames.top.call?.returns.push(returning);
      timeline.isInterrupted = true;
    }
  }

  pause(token: number, code: number): void {
    const { frames, timeline } = this.recording;
    timeline.resume();
    frames.paused.set(token, frames.pop("pause", code));
    timeline.isInterrupted = true;
  }

  resume(token: number): void {
    this.resumed = this.recording.frames.paused.get(token);
    this.recording.frames.paused.delete(token);
  }

  /** Puts a resumed frame back on the stack, now that it has something to do. */
  continueResumed(): void {
    if (!this.resumed) return;
    this.recording.timeline.open(this.resumed.site, StepFlag.resumed);
    this.recording.frames.push(this.resumed);
    this.resumed = undefined;
  }

  sortPair(array: Shadow | undefined, first: number, second: number): void {
    this.countPair();
    this.pair = [array?.items[first], array?.items[second]];
  }

  private countPair(): void {
    if (this.pair?.every((item) => item?.origin)) {
      this.recording.comparisons.add(1);
      this.sortComparisons++;
    }
    this.pair = undefined;
  }

  /** The call in progress has reached a built-in that compares, perhaps by an alias or `call`. */
  comparing(receiver: Shadow | undefined, name: number): void {
    const { frames, heap, tape, timeline, comparisons } = this.recording;
    const { call, inComparator } = frames.top;
    if (!call || call.nameCode !== undefined) return;
    const list = call.method === "apply" ? heap.use(call.args[1]?.code ?? UNDEFINED) : undefined;
    if (list) call.args = contentsOf(list);
    else if (call.method === "call") call.args.shift();
    call.nameCode = name;
    call.method = tape.constantText(name)?.slice(1);
    call.collection = receiver && isIndexed(receiver) ? receiver : undefined;
    if (call.collection || inComparator) return;
    const elements = call.args.flatMap((arg) => arg?.origin || []);
    if (elements.length < 2) return;
    timeline.resume();
    for (const other of elements.slice(1)) comparisons.count(elements[0], other);
  }

  /** Logs a built-in that has changed or sorted an object. */
  builtin(shadow: Shadow, name: number): void {
    const { tape, frames, timeline, builtins } = this.recording;
    const text = tape.constantText(name)?.slice(1) ?? "";
    const call = frames.top.call?.method === text ? frames.top.call : undefined;
    timeline.resume();
    this.countPair();
    const comparisons = /sort/i.test(text) ? this.sortComparisons : 0;
    this.sortComparisons -= comparisons;
    tape.record(Kind.Builtin, call?.site ?? 0, shadow.id, name, comparisons);
    builtins.add(text);
    if (call) call.isLogged = true;
  }

  result(site: number, code: number): Provenance {
    const { frames, heap, tape, timeline, comparisons, builtins } = this.recording;
    const { received } = frames.top;
    const call = frames.top.call?.site === site ? frames.top.call : undefined;
    frames.top.call = frames.top.received = undefined;
    if (!call || (received && !call.collection)) return confirmed(received, code);

    const made = this.recording.newObject(code);
    if (made && (isIndexed(made) || made.type === "set")) {
      const sources = itemsOfResult(call, made, heap, tape);
      contentsOf(made).forEach((item, at) => heap.adopt(item, sources[at]));
    }
    const { collection, method = "" } = call;
    if (collection && !call.isLogged && method in Array.prototype) {
      const visited = elementsVisited(call, tape);
      timeline.resume();
      comparisons.add(visited);
      heap.use(objectCode(collection.id));
      tape.record(Kind.Builtin, site, collection.id, call.nameCode ?? UNDEFINED, visited);
      builtins.add(method);
      if (method === "entries") this.numbered.set(code, collection);
    }
    if (!collection && INDEXING_METHOD.test(method) && call.args[0]) {
      timeline.resume();
      tape.record(Kind.Read, site, 0, call.args[0].code, code, 0);
    }
    return confirmed(sourceOfResult(call, code, heap, tape), code);
  }
}
