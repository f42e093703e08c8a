/** Memory as one row. Every address that the run uses has its place from the start, so nothing shifts. */
import { FIRST_ADDRESS, firstFit } from "../../../../trace/first-fit.ts";
import { dangles, standingOf } from "../../../../trace/places.ts";
import type { Slot, State } from "../../../../trace/state.ts";
import type { Trace } from "../../../../trace/trace.ts";
import { objectOf, pointerIn } from "../../../../trace/values.ts";
import { shortAddress } from "../model/keys.ts";
import { addressIn, framesOf, spotsAt, type Addressing, type Spot } from "./spots.ts";

export interface Place extends Spot {
  number: string;
  /** The variables and fields that point here. */
  pointers: { name: string; dangles: boolean }[];
  /** Addresses are left out before it. */
  followsGap: boolean;
  /** The access that stopped the run would have landed here. */
  isHit: boolean;
}

export interface Row {
  places: Place[];
  /** There is more than is drawn. */
  isCut: boolean;
  /** What lies where the run's fault would have landed, at its last step. */
  landing?: string;
}

const MOST_BLOCKS = 60;
const MOST_PLACES = 120;
const SAMPLES = 40;
const FIELDS_LOOKED_AT = 8;

function addressingOf(trace: Trace): Addressing {
  const last = trace.at(trace.steps);
  const real = trace.blockIds.slice(0, MOST_BLOCKS).flatMap((id): [number, number][] => {
    const { layout } = last.object(id);
    return layout ? [[id, layout.address]] : [];
  });
  if (real.length < Math.min(trace.blockIds.length, MOST_BLOCKS))
    return { blocks: firstFit(trace, MOST_BLOCKS), isReal: false, format: String };
  return {
    blocks: new Map(real),
    isReal: true,
    format: shortAddress,
  };
}

const covers = ({ address, size }: Spot, at: number): boolean =>
  address <= at && at < address + size;
const blank = (address: number, size: number): Spot => ({ address, size, part: "", text: "" });

/** In order of address, without those that a later one overlaps. */
function uppermost(spots: Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const spot of spots.toReversed()) {
    if (!kept.some((other) => covers(other, spot.address) || covers(spot, other.address)))
      kept.push(spot);
  }
  return kept.sort((a, b) => a.address - b.address);
}

function pointersAt(state: State, addressing: Addressing): Map<number, Place["pointers"]> {
  const found = new Map<number, Place["pointers"]>();
  function note(name: string, slot: Slot): void {
    const address = addressIn(slot, addressing);
    if (address === undefined) return;
    const pointer = pointerIn(slot.value);
    const isFreed = (objectOf(state, slot.value)?.life.freedAt ?? Infinity) <= state.step;
    const others = (found.get(address) ?? []).filter((other) => other.name !== name);
    found.set(address, [
      ...others,
      { name, dangles: pointer ? dangles(standingOf(state, pointer)) : isFreed },
    ]);
  }
  for (const variable of framesOf(state).flatMap(({ variables }) => variables)) {
    note(variable.name, { ...variable, value: variable.alias ?? variable.value });
    const object =
      pointerIn(variable.value) || variable.alias ? undefined : objectOf(state, variable.value);
    if (object?.type !== "object") continue;
    for (const { key, slot } of object.entries(FIELDS_LOOKED_AT))
      note(`${variable.name}.${String(key)}`, slot);
  }
  return found;
}

function faultAddress(trace: Trace, { blocks }: Addressing): number | undefined {
  const { address, block } = trace.outcome?.problems.find(({ kind }) => kind !== "leak") ?? {};
  const start = block && blocks.get(block.id);
  return (
    address ?? (start === undefined || block?.index === undefined ? undefined : start + block.index)
  );
}

function describeLanding(
  { number, owner, part, text }: Place,
  pointers: Place["pointers"],
): string {
  const start = `The run stopped before it reached place ${number}`;
  if (!owner) return `${start}, which is not the program's to use.`;
  if (owner.status === "freed")
    return `${start}, which was freed, and could be handed out again at any time.`;
  const pointer = pointers.findLast(({ dangles }) => !dangles)?.name;
  const through =
    pointer &&
    (part[0] === "[" ? pointer + part : part ? `${pointer}->${part.slice(1)}` : `*${pointer}`);
  const name = owner.status === "variable" ? owner.name + part : through;
  const what = name ? `\`${name}\`` : `part of the ${owner.name}`;
  return `${start}, which is ${what} and ${text === "?" ? "has no value yet" : `holds ${text}`}.`;
}

/** Returns the row at any step. */
export function planRow(trace: Trace): (state: State) => Row {
  const addressing = addressingOf(trace);
  const used = new Map<number, Spot>();
  const samples = Math.min(SAMPLES, trace.steps);
  for (let sample = 1; sample <= samples && used.size < MOST_PLACES; sample++) {
    const state = trace.at(Math.round((sample * trace.steps) / samples));
    for (const { address, size } of spotsAt(state, addressing))
      used.set(address, blank(address, size));
  }
  if (!addressing.isReal && used.size > 0) {
    const beyond = Math.max(FIRST_ADDRESS, ...used.keys()) + 1;
    used.set(beyond, blank(beyond, 1));
  }
  const fault = faultAddress(trace, addressing);
  if (fault !== undefined && ![...used.values()].some((spot) => covers(spot, fault)))
    used.set(fault, blank(fault, 1));

  return (state) => {
    const now = spotsAt(state, addressing);
    const spots = uppermost([...used.values(), ...now.slice(-4 * MOST_PLACES)]);
    const pointers = pointersAt(state, addressing);
    const hit = state.step === trace.steps ? fault : undefined;
    const places = spots.slice(0, MOST_PLACES).map((spot, index): Place => ({
      ...spot,
      number: addressing.format(spot.address),
      pointers: pointers.get(spot.address) ?? [],
      followsGap: index > 0 && !covers(spots[index - 1], spot.address - 1),
      isHit: hit !== undefined && covers(spot, hit),
    }));
    const landed = places.find(({ isHit }) => isHit);
    const first = places.find(({ owner }) => owner === landed?.owner);
    return {
      places,
      isCut: spots.length > MOST_PLACES || trace.blockIds.length > MOST_BLOCKS,
      landing: landed && describeLanding(landed, first?.pointers ?? []),
    };
  };
}
