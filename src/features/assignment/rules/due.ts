/** "Friday 5 March 2027 at 23:59", in a zone or else in the reader's own. */
export function clockAt(at: string, timeZone?: string): string {
  const date = new Date(at);
  const [weekday, day, time] = (
    [{ weekday: "long" }, { dateStyle: "long" }, { timeStyle: "short" }] as const
  ).map((options) => date.toLocaleString("en-GB", { ...options, timeZone }));
  return `${weekday} ${day} at ${time}`;
}

/** The same, with the zone's name: "… (Eastern Standard Time)". */
export function timeInWords(at: string, timeZone: string): string {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone, timeZoneName: "long" });
  const zone = format.formatToParts(new Date(at)).find(({ type }) => type === "timeZoneName");
  return `${clockAt(at, timeZone)} (${zone?.value ?? timeZone})`;
}
