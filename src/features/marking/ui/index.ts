export { showHandIn } from "./HandIn.tsx";
