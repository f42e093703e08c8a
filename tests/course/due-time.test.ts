import { expect, test } from "vitest";
import { readDue } from "../../src/course/due-time.ts";

test.each([
  "2027-03-05 23:59 America/New_York",
  "2027-03-05T23:59 america/new_york",
  "2027/3/5 23:59:00 America/New_York",
  "5 March 2027 11:59 pm America/New_York",
  "Fri, 5th Mar 2027 at 11.59pm (America/New_York)",
  "March 5, 2027, 11:59 P.M. America/New_York",
  "11:59pm on Friday 5 March 2027\u00a0America/New_York",
])("%s", (text) => {
  expect(readDue(text)).toEqual({ at: "2027-03-06T04:59:00.000Z", zone: "America/New_York" });
});

test.each([
  ["2027-07-01 5pm America/New_York", "2027-07-01T21:00"],
  ["25/3/2027 noon Europe/London", "2027-03-25T12:00"],
  ["3/25/2027 09:00 UTC", "2027-03-25T09:00"],
  ["2027-03-05T23:59:00Z", "2027-03-05T23:59"],
  ["2027-03-05T23:59-05:00", "2027-03-06T04:59"],
  ["2027-03-05 11:30 UTC+5:30", "2027-03-05T06:00"],
  ["2027-03-14 03:00 America/New_York", "2027-03-14T07:00"],
])("%s is %s in UTC", (text, at) => {
  expect(readDue(text).at).toBe(`${at}:00.000Z`);
});

test.each([
  ["2027-03-05 23:59", "needs a time zone"],
  ["2027-03-05 23:59 CST", "CST name several zones"],
  ["2027-03-05 23:59 America/Gotham", 'no time zone "America/Gotham"'],
  ["2027-03-05", "needs a time of day"],
  ["2027-03-05 Europe/Paris", "needs a time of day"],
  ["5 March 23:59 UTC", "needs its year"],
  ["3/5/2027 23:59 UTC", "could be 3 May or 5 March"],
  ["5 March 2027 11:59 UTC", "morning or evening"],
  ["5 March 2027 midnight UTC", "Write 23:59"],
  ["5 March 2027 12:00 am UTC", "Write 23:59"],
  ["2027-03-05 25:00 UTC", "no such time"],
  ["30 February 2027 23:59 UTC", "no such date"],
  ["Monday 5 March 2027 23:59 UTC", "is a Friday"],
  ["next Friday 23:59 UTC", '"next" is not part of a date'],
  ["2027-03-14 02:30 America/New_York", "go forward then"],
  ["2027-11-07 01:30 America/New_York", "comes twice"],
])("%s is refused", (text, message) => {
  expect(() => readDue(text)).toThrow(message);
});
