/**
 * Calls across to a worker, which answers them one at a time, in order. What it reports meanwhile
 * travels on the same port, and so arrives before the answer. Comlink cannot promise that: it gives
 * each callback a port of its own.
 */
export interface Call {
  name: string;
  args: unknown[];
}

export type Reply<Report = unknown> = { report: Report } | { result: unknown } | { error: string };

export type Methods = Record<string, (...args: never[]) => unknown>;

/** The caller's hold on a worker, in a browser or in Node. */
export interface Port {
  post(call: Call): void;
  end(): void;
  /** An idle worker must not keep a process alive. */
  setBusy?(isBusy: boolean): void;
}

/** Starts a worker. It fails if it cannot be loaded, or if it crashes. */
export type Spawn = (onReply: (reply: Reply) => void, onFailure: (message: string) => void) => Port;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Remote<Api extends Methods, Report = never> {
  private port?: Port;
  private readonly waiting: { resolve(result: never): void; reject(error: Error): void }[] = [];
  private readonly spawn: Spawn;
  private readonly onReport?: (report: Report) => void;

  constructor(spawn: Spawn, onReport?: (report: Report) => void) {
    this.spawn = spawn;
    this.onReport = onReport;
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      const port = this.start();
      port.post({ name, args });
      port.setBusy?.(true);
      this.waiting.push({ resolve, reject });
    });
  }

  /** Starts the worker, unless there is one. */
  start(): Port {
    if (this.port) return this.port;
    // A worker that has been ended may still have messages on their way.
    const port: Port = this.spawn(
      (reply) => this.port === port && this.hear(reply),
      (message) => this.port === port && this.end(message),
    );
    port.setBusy?.(false);
    return (this.port = port);
  }

  /** Ends the worker, whatever it is doing, and rejects the calls that wait. A later call starts another. */
  end(message = "The worker was ended."): void {
    this.port?.end();
    this.port = undefined;
    for (const call of this.waiting.splice(0)) call.reject(new Error(message));
  }

  private hear(reply: Reply): void {
    if ("report" in reply) return this.onReport?.(reply.report as Report);
    const call = this.waiting.shift();
    this.port?.setBusy?.(this.waiting.length > 0);
    if ("error" in reply) call?.reject(new Error(reply.error));
    else call?.resolve(reply.result as never);
  }
}

/** How a worker sends a reply. What it transfers is moved, not copied. */
export type Post<Report = never> = (reply: Reply<Report>, transfer?: ArrayBuffer[]) => void;

/** The worker's side: what to do with each call. */
export function serve(api: Methods, post: Post): (call: Call) => void {
  let queue = Promise.resolve();
  return ({ name, args }) => {
    queue = queue
      .then(async () => post({ result: await api[name](...(args as never[])) }))
      .catch((error) => post({ error: messageOf(error) }));
  };
}
