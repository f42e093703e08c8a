// What a run did with its blocks, for checks and for telling mistakes apart.
import {
  range,
  type Failure,
  type Program,
  type Result,
  type RunOptions,
  type Tester,
} from "stepbook/checks";

/** A misused block, and the functions that were running at each point of its life. */
export interface Fault {
  kind: string;
  slots: number;
  /** The program went wrong by itself, before any check's case. */
  isInOwnRun: boolean;
  allocatedIn: string[];
  freedIn: string[];
  stoppedIn: string[];
  liveBlocks: number;
}

const TO_THE_FAULT: RunOptions = {
  allow: [
    "use-after-free",
    "double-free",
    "out-of-bounds",
    "uninitialized",
    "leak",
  ],
};

function faultOf(
  { problems, trace }: Result,
  isInOwnRun: boolean,
): Fault | undefined {
  const problem = problems.find(
    ({ kind }) => kind !== "leak",
  );
  const block = trace.blocks.find(
    ({ id }) => id === problem?.block?.id,
  );
  if (!problem || !block) return undefined;
  const callsAt = (step?: number) =>
    step === undefined
      ? []
      : trace.at(step).stack.map(({ name }) => name);
  return {
    kind: problem.kind,
    slots: trace.at(trace.steps).object(block.id).length,
    isInOwnRun,
    allocatedIn: callsAt(block.life.bornAt),
    freedIn: callsAt(block.life.freedAt),
    stoppedIn: callsAt(trace.steps),
    liveBlocks: trace.blocks.filter(
      ({ life }) => life.freedAt === undefined,
    ).length,
  };
}

/** The first fault in the program's own run or, if that has none, in one of `cases`. */
export async function firstFault(
  t: Program,
  cases: ((options: RunOptions) => Promise<Result>)[],
): Promise<Fault | undefined> {
  // A C++ case runs in place of `main`, so `main` cannot be why it failed.
  let fault =
    t.language === "cpp"
      ? undefined
      : faultOf(await t.run(TO_THE_FAULT), true);
  for (const run of cases) {
    fault ??= faultOf(await run(TO_THE_FAULT), false);
  }
  return fault;
}

export const freesNoBlock = ({
  problem,
}: Failure): boolean =>
  problem?.kind === "bad-delete"
    ? problem.message.includes("did not come from")
    : Boolean(
        problem?.message.includes("takes only a block"),
      );

/** `delete` for a block from `new[]`. */
export const isWrongDelete = ({
  problem,
}: Failure): boolean =>
  problem?.kind === "bad-delete" &&
  problem.message.includes("must be freed with");

/** What makes a block in the answer's language, for a message. */
export const allocator = (t: Program): string =>
  t.language === "cpp" ? "`new[]`" : "`alloc`";

/** What a C++ pointer is read as, once its block has been freed or its variable has ended. */
export const DANGLING = "[dangling pointer]";

export const returnsAnArgument = ({
  args,
  returned,
}: Result): boolean => args.includes(returned);

/** A C++ call returned a new block of just these values, and left the caller's blocks alone. */
export function expectNewBlock(
  t: Tester,
  run: Result,
  values: number[],
): void {
  t.ok(
    !run.args.includes(DANGLING),
    "Your function frees a block that its caller still needs.",
  );
  t.ok(
    run.returned !== DANGLING,
    "The pointer that is returned dangles: its array has gone.",
  );
  t.ok(
    !returnsAnArgument(run),
    "Your function returns a block that it was given, so its caller would free that block twice.",
  );
  t.returns(run, values);
  t.unchanged(run);
}

/** For each block that a call allocated, what it wrote there, in order. */
export function writesToBlocks({
  trace,
  steps,
}: Pick<Result, "trace" | "steps">) {
  const events = range(1, steps + 1).flatMap(
    (step) => trace.at(step).events,
  );
  return trace.blocks
    .filter(({ life }) => life.bornAt > 0)
    .map(({ id }) =>
      events.flatMap((event) =>
        event.kind === "write" &&
        event.place.kind === "item" &&
        event.place.object === id
          ? {
              index: event.place.index,
              value: event.value,
            }
          : [],
      ),
    );
}

/** Whether a call kept this value in a block. A repair may not do without blocks. */
export const keepsInBlock = (
  run: Result,
  value: number,
): boolean =>
  writesToBlocks(run)
    .flat()
    .some((write) => write.value === value);
