// What the workers of both languages share: one run's files, its output and its ending.

export interface Solver {
  language: "python" | "javascript";
  /** The text of each file, by its name without any folder. */
  files: Record<string, string>;
  main: string;
  args: string[];
  timeout: number;
  answerLine: string;
  /** The address of Python's own files. */
  pyodide: string;
}

export interface Job extends Solver {
  input: Uint8Array;
  /** The time that it may take. */
  seconds: number;
  /** What a file with a name like `sample.txt` holds. Without it, that is the input too. */
  example?: string;
}

export interface Exit {
  /** The exit status, or why it was stopped. */
  ending: number | "time" | "output";
  /** The module that it failed for want of. */
  lacks?: string;
  /** Whether the worker can take another job. */
  reusable?: boolean;
  onlyReadExample?: boolean;
}

export type Stream = "stdout" | "stderr";

export type Message =
  { started: true } | { stream: Stream; text: string } | { exit: Exit } | { broken: string };

/** Each write is sent at once, since the run may never end. Past this many, they go in batches. */
const PROMPT_WRITES = 20_000;
const BATCH = 1 << 16;
const EXAMPLE_NAME = /test|sample|example|demo|(\b|_)ex(\b|_|\d)/i;

const send = (message: Message): void => postMessage(message);

export const baseName = (path: string): string => path.replace(/.*[\\/]/, "");

/** The world outside a solver, for one run. */
export class Host {
  private readonly unsent = { stdout: "", stderr: "" };
  private writes = 0;
  private readExample = false;
  private readInput = false;

  constructor(readonly job: Job) {}

  /** Starts the clock, once the language has loaded. */
  start(): void {
    send({ started: true });
  }

  /** Any file that was not given with the solver is its input. */
  file(path: string): Uint8Array {
    const { files, example } = this.job;
    const name = baseName(path);
    if (Object.hasOwn(files, name)) return new TextEncoder().encode(files[name]);
    if (example === undefined || !EXAMPLE_NAME.test(name)) return this.input();
    this.readExample = true;
    return new TextEncoder().encode(example);
  }

  input(): Uint8Array {
    this.readInput = true;
    return this.job.input;
  }

  write(stream: Stream, text: string): void {
    this.unsent[stream] += text;
    if (++this.writes < PROMPT_WRITES || this.unsent[stream].length > BATCH) this.flush(stream);
  }

  exit(exit: Exit): void {
    this.flush("stdout");
    this.flush("stderr");
    send({ exit: { ...exit, onlyReadExample: this.readExample && !this.readInput } });
  }

  private flush(stream: Stream): void {
    send({ stream, text: this.unsent[stream] });
    this.unsent[stream] = "";
  }
}

/** Makes this worker take jobs. */
export function serve(run: (host: Host) => Promise<Exit>): void {
  addEventListener("message", ({ data }: MessageEvent<Job>) => {
    const host = new Host(data);
    run(host).then(
      (exit) => host.exit(exit),
      (error) => send({ broken: String(error) }),
    );
  });
}
