import type { JSX } from "preact";
import { ledgerOf, type Audit } from "../../../trace/ledger.ts";
import { count } from "../../../trace/narration-words.ts";
import type { Life, Position } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";

interface BlockHistoryProps {
  trace: Trace;
  seek?: (step: number) => void;
}

const MOST_LISTED = 20;

function Story({
  trace,
  seek,
  length,
  life,
}: BlockHistoryProps & { length: number; life: Life }): JSX.Element {
  function moment(verb: string, step: number): JSX.Element {
    if (step <= 0) return <>{verb} earlier</>;
    const { file, line }: Position = trace.at(step);
    const where = `line ${line}${file === trace.files[0].name ? "" : ` of ${file.split("/").at(-1)}`}`;
    return (
      <button
        type="button"
        class="link-button memory-moment"
        title={`Go to step ${step}`}
        onClick={() => seek?.(step)}
      >
        {verb} on {where}
      </button>
    );
  }
  const { bornAt, freedAt, lostAt } = life;
  return (
    <li>
      <code>block of {length}</code> {moment("allocated", bornAt)}
      {freedAt !== undefined && <>, {moment("freed", freedAt)}</>}
      {freedAt === undefined && lostAt !== undefined && <>, {moment("lost", lostAt)}</>}
    </li>
  );
}

/** The block that a fault stopped the run at, if one did. */
export function faultyBlock(trace: Trace): number | undefined {
  return trace.outcome?.problems.find(({ kind, block }) => block && kind !== "leak")?.block?.id;
}

/** For the last step: the block at fault or those never freed, with the steps that tell why. */
export function BlockHistory({
  audit,
  ...props
}: BlockHistoryProps & { audit: Audit }): JSX.Element | null {
  const { trace } = props;
  const faulty = faultyBlock(trace);
  const hasLeaks = trace.outcome?.problems.some(({ kind }) => kind === "leak");
  if (faulty === undefined && !hasLeaks) return null;
  const ledger = ledgerOf(trace);
  const blocks =
    faulty === undefined ? audit.neverFreed : [faulty].filter((id) => ledger.isInPlay(id));
  if (blocks.length === 0) return null;
  return (
    <div class="memory-history">
      <strong>
        {faulty === undefined
          ? `${count(blocks.length, "block")} never freed`
          : "The block at fault"}
      </strong>
      <ul>
        {blocks.slice(0, MOST_LISTED).map((id) => (
          <Story key={id} {...trace.block(id)} {...props} />
        ))}
        {blocks.length > MOST_LISTED && <li>and {count(blocks.length - MOST_LISTED, "other")}</li>}
      </ul>
    </div>
  );
}
