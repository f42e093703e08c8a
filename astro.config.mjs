import stepbook from "stepbook/astro";
import { fixtures } from "./tests/browser/fixture-lessons.mjs";

export default { integrations: [stepbook(), fixtures()] };
