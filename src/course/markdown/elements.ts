import a from "./A.astro";
import code from "./Code.astro";
import h2 from "./H2.astro";
import h3 from "./H3.astro";
import img from "./Img.astro";
import li from "./Li.astro";
import pre from "./Pre.astro";
import table from "./Table.astro";

/** The components that draw Markdown's own elements, in lessons, tasks and hints alike. */
export const elements = { a, code, h2, h3, img, li, pre, table };
