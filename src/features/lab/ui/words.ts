/** Made once, as a race writes dozens of figures a frame. */
export const figure: (count: number) => string = new Intl.NumberFormat("en-GB").format;

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const ordinal = (place: number): string => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;
