// The parts of Node that puzzle solvers use.

import { Buffer } from "buffer";
import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import * as path from "pathe";
import type { Host, Stream } from "./job";

export const FOLDER = "/home/you/aoc/year/day";

type Callback = (...values: unknown[]) => void;
type Encoding = BufferEncoding | { encoding?: BufferEncoding } | undefined;

const { setTimeout: realTimeout, clearTimeout: realClear } = globalThis;
const timers = new Set<unknown>();

function later(action: Callback, delay = 0, ...values: unknown[]): unknown {
  const timer = realTimeout(() => timers.delete(timer) && action(...values), delay);
  timers.add(timer);
  return timer;
}

/** Waits until nothing is left to happen, which is when Node exits. */
export async function idle(): Promise<void> {
  do await new Promise((resolve) => realTimeout(resolve));
  while (timers.size > 0);
}

/** A stream whose pieces all arrive soon after something first listens to it. */
class Source extends EventEmitter {
  private encoding: Encoding;

  constructor(
    readonly pieces: (encoding: Encoding) => (Buffer | string)[],
    event = "data",
  ) {
    super();
    const flow = (): void => {
      if (this.listenerCount(event) > 0)
        for (const piece of pieces(this.encoding)) this.emit(event, piece);
      for (const last of ["end", "close"]) this.emit(last);
    };
    this.once("newListener", () => later(flow));
  }

  setEncoding(encoding: Encoding): this {
    this.encoding = encoding;
    return this;
  }

  resume = (): this => this;
  close = (): this => this;

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    yield* this.pieces(this.encoding);
  }
}

function createInterface(options: Source | { input: Source }): Source {
  const input = options instanceof Source ? options : options.input;
  const text = (): string => input.pieces("utf8").join("");
  return new Source(
    () =>
      text()
        .replace(/\r?\n$/, "")
        .split(/\r?\n/),
    "line",
  );
}

function fileSystem(host: Host) {
  const written = new Map<unknown, string>();
  const readFileSync = (file: unknown, options?: Encoding): Buffer | string => {
    const own = written.get(file);
    const bytes = own === undefined ? Buffer.from(host.file(String(file))) : Buffer.from(own);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  };
  const writeFileSync = (file: unknown, text: unknown): void => void written.set(file, `${text}`);
  const createReadStream = (file: unknown, options?: Encoding): Source =>
    new Source((encoding) => [readFileSync(file, encoding ?? options)]);
  return {
    readFileSync,
    writeFileSync,
    createReadStream,
    appendFileSync: (file: unknown, text: unknown) =>
      writeFileSync(file, `${written.get(file) ?? ""}${text}`),
    existsSync: () => true,
    readFile: (file: unknown, options: Encoding, done?: Callback) =>
      later(done ?? (options as Callback), 0, null, readFileSync(file, options)),
    promises: {
      readFile: async (file: unknown, options?: Encoding) => readFileSync(file, options),
      writeFile: async (file: unknown, text: unknown) => writeFileSync(file, text),
    },
  };
}

function assertions() {
  const ok = (holds: unknown, message = "Assertion failed"): void => {
    if (!holds) throw new Error(message);
  };
  const whole = (value: unknown): string => inspect(value, { depth: null, sorted: true });
  const strictEqual = (a: unknown, b: unknown): void =>
    ok(whole(a) === whole(b), `${whole(a)} is not ${whole(b)}`);
  const equal = (a: unknown, b: unknown): void => ok(`${a}` === `${b}`, `${a} is not ${b}`);
  const [deepEqual, deepStrictEqual] = [strictEqual, strictEqual];
  return Object.assign(ok, { ok, strict: ok, equal, strictEqual, deepEqual, deepStrictEqual });
}

/** Sets Node's globals, and gives its modules by name. */
export function builtIns(host: Host, exit: (status: number) => void): Record<string, unknown> {
  const [fs, assert] = [fileSystem(host), assertions()];
  const writer = (stream: Stream) => ({ write: (text: unknown) => host.write(stream, `${text}`) });
  const print =
    (stream: Stream): Callback =>
    (...values) =>
      host.write(stream, `${format(...values)}\n`);
  const bigint = (): bigint => BigInt(Math.round(performance.now() * 1e6));
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", `${FOLDER}/${host.job.main}`, ...host.job.args],
    env: {},
    stdin: Object.assign(fs.createReadStream(0), { fd: 0 }),
    stdout: writer("stdout"),
    stderr: writer("stderr"),
    cwd: () => FOLDER,
    exit: (status = 0) => exit(status),
    hrtime: Object.assign(() => [0, Number(bigint())], { bigint }),
    nextTick: queueMicrotask.bind(globalThis),
  });
  const [log, error] = [print("stdout"), print("stderr")];
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, error, warn: error });
  const clearTimeout = (timer: number): unknown => timers.delete(timer) && realClear(timer);
  const timing = { setTimeout: later, setImmediate: later, clearTimeout };
  Object.assign(globalThis, { process, Buffer, global: globalThis, ...timing });
  const promisify =
    (action: Callback) =>
    (...values: unknown[]) =>
      new Promise((resolve) => action(...values, (_: unknown, value: unknown) => resolve(value)));
  return {
    fs,
    "fs/promises": fs.promises,
    path,
    process,
    assert,
    "assert/strict": assert,
    buffer: { Buffer },
    console,
    events: EventEmitter,
    os: { EOL: "\n" },
    perf_hooks: { performance },
    readline: { createInterface },
    "readline/promises": { createInterface },
    url: { URL, fileURLToPath: (url: string) => new URL(url).pathname },
    util: { format, inspect, promisify },
  };
}
