/** Makes the error for a wrongly set assignment. `problem` follows the assignment's name. */
export type Fault = (problem: string, fix: string) => Error;
