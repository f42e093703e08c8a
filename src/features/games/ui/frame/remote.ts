/** Calls across to a worker. It answers one at a time, in order. */
export interface Progress {
  label: string;
  /** From 0 to 1, where that is known. */
  share?: number;
}

type Reply = { progress: Progress } | { result: unknown } | { error: string };
type Methods = Record<string, (...args: never[]) => unknown>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Remote<Api extends Methods> {
  private worker?: Worker;
  private readonly waiting: { resolve(result: never): void; reject(error: Error): void }[] = [];
  private readonly create: () => Worker;
  private readonly onProgress?: (progress: Progress) => void;

  constructor(create: () => Worker, onProgress?: (progress: Progress) => void) {
    this.create = create;
    this.onProgress = onProgress;
  }

  call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      (this.worker ??= this.start()).postMessage({ name, args });
      this.waiting.push({ resolve, reject });
    });
  }

  private start(): Worker {
    const worker = this.create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.onProgress?.(data.progress);
      else if ("error" in data) this.waiting.shift()?.reject(new Error(data.error));
      else this.waiting.shift()?.resolve(data.result as never);
    };
    worker.onerror = () => {
      dispatchEvent(new Event("stepbook:load-failed"));
      worker.terminate();
      this.worker = undefined;
      const error = new Error("Part of the game could not load. Check your connection.");
      for (const call of this.waiting.splice(0)) call.reject(error);
    };
    return worker;
  }
}

/** The worker's side. */
export function serve(api: Methods): void {
  let queue = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<{ name: string; args: never[] }>) => {
    queue = queue
      .then(() => api[data.name](...data.args))
      .then(
        (result) => self.postMessage({ result }),
        (error) => self.postMessage({ error: messageOf(error) }),
      );
  };
}

export function reportProgress(progress: Progress): void {
  self.postMessage({ progress });
}
