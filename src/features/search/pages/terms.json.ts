import { loadCourse } from "../../../course/course.ts";
import { listTerms } from "../build/terms.ts";

export const GET = (): Response => Response.json(listTerms(loadCourse()));
