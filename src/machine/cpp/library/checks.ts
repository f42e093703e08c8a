/** What is said when a program breaks one of the library's rules. */
import type { ProblemKind } from "../../../trace/outcome.ts";
import type { Pointer } from "../vm/host.ts";
import { forHeaders, type Context, type Functions } from "./context.ts";
import { textOf } from "./io/bytes.ts";

const CRASH = "With g++ this would probably be a segmentation fault.";
const CRASH_OR_JUNK = "With g++ this would probably be a segmentation fault, or a wrong value.";

const empty = (call: string, container: string) =>
  `\`${call}()\` is called on an empty \`${container}\`. Test \`empty()\` first. ${CRASH_OR_JUNK}`;

/** The first pattern that matches the assertion's own words, which are libc++'s or patches/'s. */
const RULES: [RegExp, ProblemKind, string][] = [
  [/^(\w+)(?:<bool>)?::(\w+)(?:\(\))?:? .*\bempty/, "out-of-bounds", empty("$2", "$1")],
  [/^(\w+)\(\) called on an empty (\w+)/, "out-of-bounds", empty("$1", "$2")],
  [
    /erase\(iterator\) called with a non-deref/,
    "out-of-bounds",
    `\`erase\` is given \`end()\`, which is past the last element. A search returns \`end()\` when it finds nothing. ${CRASH}`,
  ],
  [
    /dereference/,
    "out-of-bounds",
    `This iterator is at \`end()\`, where there is no element to use. A search returns \`end()\` when it finds nothing. ${CRASH_OR_JUNK}`,
  ],
  [
    /increment/,
    "out-of-bounds",
    `This iterator is at \`end()\`, and cannot move further. ${CRASH}`,
  ],
  [/invalid range/, "out-of-bounds", `This range ends before it begins. ${CRASH}`],
  [/^null (\w+)/, "null", `This \`$1\` is null, so there is no object to use. ${CRASH}`],
  [
    /^optional operator/,
    "null",
    "This `optional` has no value. Test `has_value()` first. With g++ this would probably give a wrong value.",
  ],
  [
    /nullptr/,
    "null",
    "A null pointer is used as the text of a `string`. With g++ the program would probably crash.",
  ],
  [
    /strict-weak/,
    "out-of-bounds",
    `The comparison says that an element comes before an equal one, so the sort runs off the end. Use \`<\` or \`>\`, not \`<=\` or \`>=\`. ${CRASH_OR_JUNK}`,
  ],
  [/std::clamp/, "exception", "`clamp` is given a lower bound that is above its upper bound."],
  [
    /index|zero-sized|more than size/,
    "out-of-bounds",
    `This position is past the last element. ${CRASH_OR_JUNK}`,
  ],
];

function explainAssertion(words: string): { kind: ProblemKind; message: string } {
  for (const [pattern, kind, sentence] of RULES) {
    const match = pattern.exec(words);
    if (match)
      return {
        kind,
        message: sentence.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? ""),
      };
  }
  return { kind: "exception", message: `This breaks a rule of the standard library: ${words}` };
}

export function checkFunctions({ host, memory }: Context): Functions {
  return forHeaders({
    assert(words: Pointer) {
      const { kind, message } = explainAssertion(memory.readString(words));
      host.fail(kind, message);
    },
    assert_failed: (condition: Pointer) =>
      host.fail(
        "exception",
        `The assertion \`${textOf(memory.readString(condition))}\` is false, so the program stops.`,
      ),
    bad_index: (what: Pointer, container: Pointer, index: bigint, size: bigint) =>
      host.failIndex(memory.readString(what), container, index, size),
    will_write_non_zero: () => host.willWriteNonZero(),
    mark_spare(from: Pointer, to: Pointer) {
      if (to.address > from.address) memory.markSpare(from, to.address - from.address);
    },
    mark_unset: (from: Pointer, length: bigint) => memory.markUnset(from, Number(length)),
    unsupported: (what: Pointer) =>
      host.fail("unsupported", `\`${memory.readString(what)}\` cannot be run here.`),
  });
}
