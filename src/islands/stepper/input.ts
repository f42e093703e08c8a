import type { RunRequest } from "../../machine/request.ts";
import type { InputKind, InputValue } from "../../trace/parse-input.ts";

/** What a reader may change of a call. */
export interface CellInput {
  values: InputValue[];
  target?: InputValue;
}

export interface InputRules {
  kind: InputKind;
  /** The algorithm needs its values in order, so the cell says when they are not. */
  sorted: boolean;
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
