import type { CallRequest, LanguageName } from "../../../machine/request.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { attempt, type Answer, type Plan } from "./attempt.ts";
import { withCppDriver, withDriver } from "./driver.ts";
import { Failed, type Given } from "./failure.ts";
import { CheckError, requireKnown } from "./options.ts";
import {
  CALL_OPTIONS,
  RUN_OPTIONS,
  type CallOptions,
  type Result,
  type RunOptions,
} from "./result.ts";
import { showIn } from "./values.ts";

/** Ways to run the student's code. Each uses a fresh sandbox. */
export interface Program {
  /** The answer's, for the few things that a check must do differently. */
  language: LanguageName;
  /** Runs the top level, then calls one function. Only the call's output and counts are seen. */
  call<Returned = unknown, Args extends unknown[] = unknown[]>(
    name: string,
    args: [...Args],
    options?: CallOptions,
  ): Promise<Result<Returned, Args>>;
  /** Runs the whole program. */
  run(options?: RunOptions): Promise<Result>;
  /**
   * Runs the program until it asks for input; `reply` goes on from there. If it ends without
   * asking, the function `main` is called, for a student who has left out the call.
   */
  talk(options?: RunOptions & { main?: string }): Promise<Result>;
  /**
   * Runs `code` after the program, as the body of a function that is given `values` by name. In
   * C++ it is a whole function named `drive`, which is given them in order.
   */
  drive<Returned = unknown>(
    code: string | Partial<Record<LanguageName, string>>,
    values?: Record<string, unknown>,
    options?: CallOptions,
  ): Promise<Result<Returned>>;
  /** Calls a function many times in one run. `returned` holds every result. */
  sample<Returned = unknown>(
    name: string,
    args: unknown[],
    times: number,
    options?: RunOptions,
  ): Promise<Result<Returned[]>>;
}

function callOf(name: string, args: unknown[], options: CallOptions): CallRequest {
  const { target, seed = 1 } = options;
  const input = args.findIndex(Array.isArray);
  return { name, args: structuredClone(args), input: input < 0 ? undefined : input, target, seed };
}

/** `onResult` hears of every run that ends well, replies included. */
export function createProgram(answer: Answer, onResult?: (result: Result) => void): Program {
  function heard(result: Result): Result {
    onResult?.(result);
    const { reply } = result;
    return Object.assign(result, { reply: (line: string) => reply(line).then(heard) });
  }
  const start = async <R, A>(plan: Plan) => heard(await attempt(answer, plan)) as Result<R, A>;

  const { language } = answer.exercise;
  const show = (value: unknown): string => showIn(language, value);

  /** With the lengths and bounds that the machine filled in. */
  const callText =
    (name: string, args: unknown[]) =>
    ({ filledIn = [] }: Outcome): Given[] => {
      const texts = args.map(show);
      for (const { position, text } of filledIn) texts.splice(position, 0, text);
      return [{ label: "Call", text: `${name}(${texts.join(", ")})` }];
    };

  async function asksForInput(options: RunOptions): Promise<boolean> {
    try {
      return (await program.run({ ...options, stdin: [] })).waiting;
    } catch (error) {
      if (error instanceof Failed && error.details.problem?.isUncallable) return false;
      throw error;
    }
  }

  const program: Program = {
    language,
    call(name, args, options = {}) {
      requireKnown(options, CALL_OPTIONS, "`t.call`");
      return start({ options, given: callText(name, args), call: callOf(name, args, options) });
    },
    run(options = {}) {
      requireKnown(options, RUN_OPTIONS, "`t.run`");
      return start({ options });
    },
    async talk({ main, ...rest } = {}) {
      requireKnown(rest, [...RUN_OPTIONS, "main"], "`t.talk`");
      const options: RunOptions = { ...rest, allow: [...(rest.allow ?? []), "waiting", "exit"] };
      if (main && !(await asksForInput(options))) {
        return program.call(main, [], options);
      }
      return program.run(options);
    },
    drive(code, values = {}, options = {}) {
      requireKnown(options, CALL_OPTIONS, "`t.drive`");
      const text = (typeof code === "string" ? { typescript: code } : code)[language];
      if (text === undefined)
        throw new CheckError(`\`t.drive\` is given no code for "${language}".`);
      const { source, name, shown } =
        language === "cpp"
          ? withCppDriver(answer.source, text)
          : withDriver(answer.source, text, Object.keys(values));
      const named = Object.entries(values).map(([key, value]) =>
        language === "cpp" ? `// ${key} is ${show(value)}` : `const ${key} = ${show(value)};`,
      );
      const given = () => [{ label: "Code", text: [...named, shown].join("\n") }];
      return start({ options, given, source, call: callOf(name, Object.values(values), options) });
    },
    sample(name, args, times, options = {}) {
      requireKnown(options, RUN_OPTIONS, "`t.sample`");
      if (language === "cpp") {
        const call = { ...callOf(name, args, options), times };
        const given = (outcome: Outcome): Given[] => [
          ...callText(name, args)(outcome),
          { label: "Times", text: String(times) },
        ];
        return start({ options: { steps: 500_000, ...options }, given, call });
      }
      const values = Object.fromEntries(
        args.map((value, index) => [`argument${index + 1}`, value]),
      );
      const code = `
        const results = [];
        for (let i = 0; i < ${times}; i++) {
          results[i] = ${name}(${Object.keys(values).join(", ")});
        }
        return results;`;
      return program.drive(code, values, { steps: 500_000, ...options });
    },
  };
  return program;
}
