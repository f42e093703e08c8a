import tokens from "../../../ui/styles/tokens.css?raw";
import { reportDocument } from "../rules/html.ts";
import type { Report } from "../rules/report.ts";
import styles from "./similar.css?raw";

/** One HTML file, with its styles inside it. */
export const reportFile = (report: Report): string => reportDocument(report, tokens + styles);
