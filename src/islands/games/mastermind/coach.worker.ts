import { Coach } from "../../../games/mastermind/coach.ts";
import type { Shape, Turn } from "../../../games/mastermind/rules.ts";
import { serve } from "../frame/remote.ts";

const api = { advise: (shape: Shape, turns: Turn[]) => new Coach(shape).advise(turns) };

export type CoachApi = typeof api;

serve(api);
