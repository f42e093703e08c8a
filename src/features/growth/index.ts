export { costsOf } from "./rules/costs.ts";
export { builtInRules } from "./rules/growth-rules.ts";
export { measure } from "./rules/measure.ts";
