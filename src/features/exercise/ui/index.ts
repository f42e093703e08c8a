export { FailureView } from "./FailureView.tsx";
export { loadChecks } from "./load-checks.ts";
