import type { RunRequest } from "../../../machine/request.ts";
import { writeValues, type InputKind, type InputValue } from "../../../trace/input-values.ts";

/** What a reader may change of a call. */
export interface CellInput {
  values: InputValue[];
  target?: InputValue;
}

/** The same, as it stands in the fields. */
export interface InputTexts {
  values: string;
  target?: string;
}

export interface InputFault {
  field: keyof InputTexts;
  error: string;
}

/** What has to be in order: all of the values, each half, or each heap under the root. */
export type Order = "all" | "halves" | "heap";

export interface InputRules {
  kind: InputKind;
  /** The cell runs input that is out of this order, and says so. */
  order?: Order;
  /** The lowest and highest whole number, or word, that the code can take. */
  range?: [number, number] | [string, string];
  minSize?: number;
  /** The code is C++, and takes its values as `int`s. */
  takesInts?: boolean;
}

export function textsOf({ values, target }: CellInput): InputTexts {
  return {
    values: writeValues(values),
    target: target === undefined ? undefined : writeValues([target]),
  };
}

export function inputOf({ call }: RunRequest): CellInput | undefined {
  if (call?.input === undefined) return undefined;
  const target = call.target === undefined ? undefined : (call.args[call.target] as InputValue);
  return { values: call.args[call.input] as InputValue[], target };
}

export function withInput(request: RunRequest, input: CellInput | undefined): RunRequest {
  const { call } = request;
  if (!call || !input) return request;
  const args = call.args.map((argument, index) =>
    index === call.input ? input.values : index === call.target ? input.target : argument,
  );
  return { ...request, call: { ...call, args } };
}
