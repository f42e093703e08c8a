// The only way by which a solution reaches the site.
import type { APIRoute, GetStaticPaths } from "astro";
import { loadCourse } from "../../../course/course.ts";
import { publishedSolutions, type Solution } from "../build/solutions.ts";
import { highlightLines } from "../../../player/code/highlight.ts";

export const getStaticPaths: GetStaticPaths = () =>
  publishedSolutions(loadCourse()).map((solution) => ({
    params: { id: solution.id },
    props: { solution },
  }));

export const GET: APIRoute<{ solution: Solution }> = async ({ props }) => {
  const { ts, cpp } = props.solution;
  return Response.json({
    source: ts,
    lines: ts && (await highlightLines(ts, "ts")),
    cppSource: cpp,
    cppLines: cpp && (await highlightLines(cpp.trimEnd(), "cpp")),
  });
};
