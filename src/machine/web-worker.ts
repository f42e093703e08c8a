/** Both ends of `remote.ts` in a browser. */
import { serve, type Call, type Methods, type Post, type Reply, type Spawn } from "./remote.ts";

/** The page then looks for a new deployment, which would have removed the worker's files. */
export const announceLoadFailure = (): void =>
  void dispatchEvent(new Event("stepbook:load-failed"));

/** `notLoaded` is what the reader is told if the worker's script does not load. */
export function webWorker(create: () => Worker, notLoaded: string): Spawn {
  return (onReply, onFailure) => {
    const worker = create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = () => {
      announceLoadFailure();
      onFailure(notLoaded);
    };
    return { post: (call) => worker.postMessage(call), end: () => worker.terminate() };
  };
}

export const postToPage: Post<unknown> = (reply, transfer) => postMessage(reply, { transfer });

export function servePage(api: Methods): void {
  const answer = serve(api, postToPage);
  addEventListener("message", ({ data }: MessageEvent<Call>) => answer(data));
}
