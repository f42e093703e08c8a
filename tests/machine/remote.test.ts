import { expect, test } from "vitest";
import { Remote, serve, type Post, type Spawn } from "../../src/machine/remote.ts";

function apiOf(post: Post<Float64Array>, sent: Float64Array[]) {
  return {
    async count(to: number) {
      for (let at = 1; at <= to; at++) {
        await new Promise((resume) => setTimeout(resume));
        const report = Float64Array.of(at);
        sent.push(report);
        post({ report }, [report.buffer]);
      }
      return `counted ${to}`;
    },
    refuse() {
      throw new Error("No.");
    },
    uncopyable: () => () => 0,
  };
}

/** Each worker is the far end of a real channel. Ending one leaves its messages on their way. */
function setUp() {
  const heard: unknown[] = [];
  const sent: Float64Array[] = [];
  const failures: ((message: string) => void)[] = [];
  const spawn: Spawn = (onReply, onFailure) => {
    const { port1, port2 } = new MessageChannel();
    const post: Post<Float64Array> = (reply, transfer) => port2.postMessage(reply, { transfer });
    const answer = serve(apiOf(post, sent), post);
    port2.onmessage = ({ data }) => answer(data);
    port1.onmessage = ({ data }) => onReply(data);
    failures.push(onFailure);
    return { post: (call) => port1.postMessage(call), end() {} };
  };
  const remote = new Remote<ReturnType<typeof apiOf>, Float64Array>(spawn, ([value]) =>
    heard.push(value),
  );
  return { remote, heard, sent, failures };
}

test("reports are transferred, and arrive in order before their call's result", async () => {
  const { remote, heard, sent } = setUp();
  await Promise.all([3, 1].map(async (to) => heard.push(await remote.call("count", to))));
  expect(heard).toEqual([1, 2, 3, "counted 3", 1, "counted 1"]);
  expect(sent.map(({ byteLength }) => byteLength)).toEqual([0, 0, 0, 0]);
});

test("a call that fails is rejected, and the next is answered", async () => {
  const { remote } = setUp();
  await expect(remote.call("refuse")).rejects.toThrow("No.");
  await expect(remote.call("uncopyable")).rejects.toThrow(/cloned/);
  expect(await remote.call("count", 0)).toBe("counted 0");
});

test("a failed worker rejects all that wait, is not heard again, and is replaced", async () => {
  const { remote, heard, failures } = setUp();
  const calls = Promise.allSettled([remote.call("count", 1), remote.call("count", 1)]);
  failures[0]("It did not load.");
  expect(await calls).toMatchObject(Array(2).fill({ reason: { message: "It did not load." } }));
  expect(await remote.call("count", 5)).toBe("counted 5");
  expect(heard).toEqual([1, 2, 3, 4, 5]);
  expect(failures).toHaveLength(2);
});
