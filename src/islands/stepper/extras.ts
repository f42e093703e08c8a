// The parts of a stepper that show nothing until it is used, fetched together.
export { Report } from "../player/Report.tsx";
export { ownPicture } from "../views/own-picture.ts";
export { inputMenu } from "./input-menu.ts";
