import { forHeaders, type Context, type Functions } from "../context.ts";
import { formattedInputFunctions } from "./formatted-input.ts";
import { outputFunctions } from "./output.ts";
import { stateFunctions } from "./state.ts";
import { openStreams } from "./stream.ts";
import { streambufFunctions } from "./streambuf.ts";
import { unformattedInputFunctions } from "./unformatted-input.ts";

/** The host's side of the stream headers in include/. */
export function streamFunctions(context: Context): Functions {
  const streams = openStreams(context);
  return forHeaders({
    ...stateFunctions(context, streams),
    ...outputFunctions(context, streams),
    ...formattedInputFunctions(context, streams),
    ...unformattedInputFunctions(context, streams),
    ...streambufFunctions(context),
  });
}
