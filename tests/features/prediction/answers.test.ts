import { describe, expect, it } from "vitest";
import { isProof } from "../../../src/features/embed/ui/score.ts";
import {
  askedAgain,
  predictions,
  withAnswer,
  type Prediction,
} from "../../../src/features/prediction/index.ts";
import { mergeWork } from "../../../src/features/progress/rules/merge.ts";
import { listKept } from "../../../src/storage/kept.ts";
import { readData } from "../../../src/storage/record.ts";
import { collectWork, readWorkFile, writeWorkFile } from "../../../src/storage/work-file.ts";
import { testStore } from "../../storage/stores.ts";

const saved = (data: unknown, version = 2, savedAt = 1) => ({ version, savedAt, data });

describe("a record of version 1", () => {
  it.each([true, false])("opens whole, and scores as it did (%s)", (isRightFirst) => {
    const record = saved({ tried: ["3", "4"], isRightFirst }, 1);
    const read = readData(predictions, record);
    expect(read).toEqual({
      first: { choices: ["3"], isRight: isRightFirst, at: 0 },
      later: [],
      tried: ["3", "4"],
    });
    expect(isProof("prediction/a", record)).toBe(isRightFirst);
    const retried = withAnswer(read && askedAgain(read), ["4"], !isRightFirst);
    expect(isProof("prediction/a", saved(retried))).toBe(isRightFirst);
  });
});

it("keeps the first answer however many follow, and whatever the clock says", () => {
  let record = withAnswer(undefined, ["wrong"], false, 1000);
  for (let turn = 0; turn < 100; turn++) record = withAnswer(record, ["right"], true, 5);
  expect(record.first).toEqual({ choices: ["wrong"], isRight: false, at: 1000 });
  expect(record.later).toHaveLength(40);
  expect(record.later.at(-1)?.at).toBe(1100);
});

it.each([
  { first: null, later: [], tried: [] },
  { first: { choices: [], isRight: true, at: 1e99 }, later: [], tried: [] },
  { first: { choices: [], isRight: true, at: 1 }, later: [{}], tried: [] },
])("takes a broken record for damaged (%#)", (data) => {
  expect(readData(predictions, saved(data))).toBeUndefined();
});

it("joins two devices' answers, and the earlier first answer stands on both", () => {
  const device = (record: Prediction, savedAt: number) =>
    testStore({ "prediction/a": JSON.stringify(saved(record, 2, savedAt)) }).store;
  const laptop = device(withAnswer(withAnswer(undefined, ["1"], false, 10), ["2"], true, 30), 30);
  const phone = device(withAnswer(undefined, ["2"], true, 20), 20);
  const files = [laptop, phone].map((store) => writeWorkFile(collectWork(store, "/")));
  for (const [store, file] of [[phone, files[0]] as const, [laptop, files[1]] as const]) {
    expect(mergeWork(store, readWorkFile(file)).combined).toEqual(["prediction/a"]);
    expect(mergeWork(store, readWorkFile(file)).same).toEqual(["prediction/a"]);
    const record = store.get(predictions, "a");
    expect(record?.first).toEqual({ choices: ["1"], isRight: false, at: 10 });
    expect(record?.later.map(({ at }) => at)).toEqual([20, 30]);
    expect(listKept(store)).toEqual([]);
  }
});
