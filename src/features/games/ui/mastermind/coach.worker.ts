import { Coach } from "../../rules/mastermind/coach.ts";
import type { Shape, Turn } from "../../rules/mastermind/rules.ts";
import { serve } from "../frame/remote.ts";

const api = { advise: (shape: Shape, turns: Turn[]) => new Coach(shape).advise(turns) };

export type CoachApi = typeof api;

serve(api);
