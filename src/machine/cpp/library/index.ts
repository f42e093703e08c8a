import type { Host, Library } from "../vm/host.ts";
import { CTYPE_FUNCTIONS } from "./c/ctype.ts";
import { mathFunctions } from "./c/math.ts";
import { openStdio } from "./c/stdio.ts";
import { stdlibFunctions } from "./c/stdlib.ts";
import { stringFunctions } from "./c/string.ts";
import { timeFunctions } from "./c/time.ts";
import { checkFunctions } from "./checks.ts";
import { Context } from "./context.ts";
import { streamFunctions } from "./streams/index.ts";
import { supportFunctions } from "./support.ts";

/** It touches none of the program's memory until a function or a variable is used. */
export function openLibrary(host: Host): Library {
  const context = new Context(host);
  const stdio = openStdio(context);
  return {
    functions: {
      ...CTYPE_FUNCTIONS,
      ...stdio.functions,
      ...mathFunctions(context),
      ...stdlibFunctions(context),
      ...stringFunctions(context),
      ...timeFunctions(context),
      ...streamFunctions(context),
      ...checkFunctions(context),
      ...supportFunctions(context),
    },
    variables: stdio.variables,
    written: () => context.disk.written(),
  };
}
