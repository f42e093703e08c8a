import { EMPTY, UNDEFINED, objectCode } from "../../../trace/codes.ts";
import { Kind } from "../../../trace/log.ts";
import type { Calls } from "./calls.ts";
import { SILENT, isIndexed, itemAt } from "./heap.ts";
import { UNKNOWN, confirmed, derived, partOf } from "../../record/provenance.ts";
import { matchByValue, type Provenance } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** Follows values through variables, members, literals and loops. */
export class Values {
  private readonly recording: Recording;
  private readonly calls: Calls;

  constructor(recording: Recording, calls: Calls) {
    this.recording = recording;
    this.calls = calls;
  }

  /** The value recorded at a site, with what the site's source says of it. */
  at(site: number, code: number): Provenance {
    const { frames, program, heap } = this.recording;
    heap.use(code);
    return confirmed(frames.resolve(program.flows[site].source), code);
  }

  hold(site: number, code: number): void {
    const { frames, program, timeline, comparisons } = this.recording;
    const { into = site, arms, isTested } = program.flows[site];
    const value = this.at(site, code);
    frames.hold(into, value);
    if (isTested && value.subtracted !== 0 && !frames.top.inComparator) {
      timeline.resume();
      comparisons.count(value.origin, value.subtracted);
    }
    if (arms !== undefined) this.calls.arm(arms);
  }

  writeVariable(site: number, code: number): void {
    const { frames, program, timeline, heap } = this.recording;
    const { variable = 0, source, isSilent, scope } = program.flows[site];
    const rest = source?.kind === "rest" ? this.recording.newObject(code) : undefined;
    if (rest && source?.kind === "rest") {
      const whole = source.of ? heap.use(frames.resolve(source.of).code)?.items : frames.top.args;
      rest.items.forEach((item, at) => heap.adopt(item, whole?.[source.from + at]));
    }
    if (!isSilent) timeline.resume();
    const value = this.at(site, code);
    if (scope !== undefined && !isSilent) frames.moveTo(scope);
    frames.write(variable, value, isSilent ? SILENT : site);
  }

  makeCell(site: number, id: number, copies: boolean): void {
    const { frames, program, heap } = this.recording;
    const { variable = 0 } = program.flows[site];
    const old = copies ? frames.read(variable) : undefined;
    const cell = heap.make(id, "cell", variable << 2);
    if (old) heap.setItem(cell, 0, old, SILENT);
    frames.setSlot(variable, derived(objectCode(id)));
  }

  capture(site: number, holder: number, index: number, cell: number): void {
    const { heap, program } = this.recording;
    const shadow = heap.use(holder);
    // Negative, so that it cannot be taken for a real key of an object that holds cells.
    const key = ~(program.flows[site].holds?.[index] ?? 0) << 2;
    if (shadow) heap.set(shadow, key, derived(objectCode(cell)), SILENT);
  }

  get(site: number, object: number, key: number, code: number): void {
    const { frames, program, heap, tape, timeline } = this.recording;
    const shadow = heap.use(object);
    heap.use(code);
    const found = confirmed(shadow && heap.lookUp(shadow, key), code);
    const { object: owner, property } = program.flows[site];
    frames.hold(site, partOf(frames.resolve(owner), found));
    if (property === "length") return;
    timeline.resume();
    tape.record(Kind.Read, site, shadow?.id ?? 0, key, code, found.identity);
    if (code !== UNDEFINED) return;
    this.recording.strays.missed(site, object, shadow, key, program.flows[site].isGuarded);
  }

  set(site: number, object: number, key: number, code: number): void {
    const { frames, program, heap, timeline } = this.recording;
    const shadow = heap.use(object);
    const { isSilent } = program.flows[site];
    if (!shadow) return;
    if (!isSilent) timeline.resume();
    // Site 0 is a `Map` or `Set` method, whose last argument is the value.
    const value = site === 0 ? confirmed(frames.top.call?.args.at(-1), code) : this.at(site, code);
    if (shadow.type === "array" && code !== EMPTY) this.recording.strays.writing(site, shadow, key);
    heap.set(shadow, key, value, isSilent ? SILENT : site);
  }

  literal(site: number, code: number): void {
    const { frames, program, heap } = this.recording;
    const { members = [] } = program.flows[site];
    const shadow = this.recording.newObject(code);
    if (shadow && isIndexed(shadow)) {
      let sources = this.calls.valuesOf(members);
      if (sources.length !== shadow.items.length) {
        sources = matchByValue(
          shadow.items.map((item) => item?.code ?? UNDEFINED),
          sources,
        );
      }
      shadow.items.forEach((item, at) => heap.adopt(item, sources[at]));
    } else if (shadow) {
      for (const { key = "", source } of members) {
        heap.adopt(
          shadow.entries?.get(heap.keyCodes.get(key) ?? UNDEFINED),
          frames.resolve(source),
        );
      }
    }
  }

  beginEach(site: number, code: number): void {
    const { frames, heap, tape, timeline } = this.recording;
    (frames.top.loops ??= new Map()).set(site, { over: this.at(site, code), turns: 0 });
    const array = heap.use(code);
    if (!array || !isIndexed(array) || array.items.length > 0) return;
    timeline.resume();
    tape.record(Kind.Failed, site);
  }

  /** The first turn is part of the step that began the loop. */
  isLaterTurn(site: number): boolean {
    return (this.recording.frames.top.loops?.get(site)?.turns ?? 1) > 0;
  }

  turn(site: number): void {
    const { frames, heap, tape } = this.recording;
    const loop = frames.top.loops?.get(site) ?? { over: UNKNOWN, turns: 0 };
    const index = loop.turns++;
    const numbered = this.calls.numbered.get(loop.over.code);
    const array = numbered ?? heap.use(loop.over.code);
    const item = array?.epoch === tape.epoch ? itemAt(array, index) : undefined;
    tape.record(Kind.Passed, site);
    if (array && item) tape.record(Kind.Read, site, array.id, index << 2, item.code, item.identity);
    // The pair that `entries()` makes is not the element, but its parts are computed from it.
    const value = numbered ? derived(UNKNOWN.code, item?.origin) : (item ?? UNKNOWN);
    frames.hold(site, partOf(loop.over, value));
  }
}
