import { parseArgs } from "node:util";
import { AuthoringError } from "../course/authoring-error.ts";
import { CALL, UsageError, type Command } from "./command.ts";

const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  init: () => import("./init.ts"),
  dev: async () => ({ default: (await import("./astro.ts")).dev }),
  build: async () => ({ default: (await import("./astro.ts")).build }),
  package: () => import("./package.ts"),
  new: () => import("./new.ts"),
  verify: () => import("./verify.ts"),
  run: () => import("./run.ts"),
  check: () => import("./check.ts"),
  marks: () => import("./marks.ts"),
  gradescope: () => import("./gradescope.ts"),
  words: () => import("./words.ts"),
};

async function overview(): Promise<string> {
  const commands = await Promise.all(
    Object.entries(COMMANDS).map(async ([name, load]) => {
      return `  ${name.padEnd(12)}${(await load()).default.summary}`;
    }),
  );
  return [
    `Usage: ${CALL} COMMAND [--help]`,
    "",
    ...commands,
    "",
    "Exit code: 0 for success, 1 if a program or submission has a problem, 2 for a wrong call.",
  ].join("\n");
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h" || name === "help") {
    console.log(await overview());
    return 0;
  }
  if (!Object.hasOwn(COMMANDS, name ?? "")) {
    console.error(
      `${name ? `There is no command "${name}".` : "Name a command."}\n\n${await overview()}`,
    );
    return 2;
  }
  const command = (await COMMANDS[name]()).default;
  const usage = `Usage: ${CALL} ${name} ${command.usage}`.trimEnd();
  const { takesAnyOption } = command;
  try {
    const options = { ...command.options, help: { type: "boolean", short: "h" } } as const;
    const { values, positionals } = parseArgs({
      args,
      options,
      allowPositionals: true,
      strict: !takesAnyOption,
    });
    if (!values.help) return await command.run(takesAnyOption ? args : positionals, values);
    console.log([usage, command.summary, command.details].filter(Boolean).join("\n\n"));
    return 0;
  } catch (error) {
    if (error instanceof AuthoringError) {
      console.error(error.message);
      return 1;
    }
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!(error instanceof UsageError) && !code.startsWith("ERR_PARSE_ARGS")) throw error;
    console.error(`${message}\n${usage}`);
    return 2;
  }
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
process.exitCode = await main(process.argv.slice(2));
