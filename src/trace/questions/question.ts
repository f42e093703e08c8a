/** Something to ask a reader just before the run decides it. Code is between backticks. */
export interface Question {
  /** The step at which to stop and ask: nothing on show there gives the answer away. */
  askAt: number;
  /** The later step that shows the answer. */
  revealAt: number;
  prompt: string;
  choices: string[];
  /** An index into `choices`. */
  answer: number;
  explanation: string;
}

const MAX_CHOICES = 16;
const WINDOW = 8;

/** Every index of a short array. Of a long one, a few in a row, with the answer anywhere in them. */
export function indexChoices(length: number, answer: number, salt: number): string[] {
  const isShort = length <= MAX_CHOICES;
  const first = isShort ? 0 : Math.max(0, Math.min(length - WINDOW, answer - (salt % WINDOW)));
  return Array.from({ length: isShort ? length : WINDOW }, (_, index) => `${first + index}`);
}
