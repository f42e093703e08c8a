// The parts of a stepper that show nothing until it is used, fetched together.
export { Report } from "../../../player/Report.tsx";
export { whyUnfit } from "./input-limits.ts";
export { inputMenu } from "./input-menu.ts";
export { InputWarning } from "./InputWarning.tsx";
export { KeptPlace } from "./KeptPlace.tsx";
export { OwnPicture } from "./OwnPicture.tsx";
export { readInput } from "./read-input.ts";
