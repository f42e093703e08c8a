export { FILE_LIST } from "./rules/file-list.ts";
