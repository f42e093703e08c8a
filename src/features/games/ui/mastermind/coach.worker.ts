import { Coach } from "../../rules/mastermind/coach.ts";
import type { Shape, Turn } from "../../rules/mastermind/rules.ts";
import { servePage } from "../../../../machine/web-worker.ts";

const api = { advise: (shape: Shape, turns: Turn[]) => new Coach(shape).advise(turns) };

export type CoachApi = typeof api;

servePage(api);
