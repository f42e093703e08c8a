// The parts of a stepper that show nothing until it is used, fetched together.
export { Report } from "../player/Report.tsx";
export { inputMenu } from "./input-menu.ts";
