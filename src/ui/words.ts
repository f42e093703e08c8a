const day = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const moment = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const list = new Intl.ListFormat("en-GB");

export const formatDay = (time: number): string => day.format(time);
export const formatMoment = (time: number): string => moment.format(time);
export const formatList = (items: string[]): string => list.format(items);
