// Runs a solver on many inputs, in workers that can be ended.

import { spawn } from "../spawn";
import javascript from "./javascript?worker&url";
import type { Exit, Job, Message, Solver } from "./job";
import python from "./python?worker&url";

/** The characters that a run may print. */
const MOST_PRINTED = 8 << 20;
/** Each Python takes its own memory and time to load, so there are few. */
const LANES = Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1));

export interface Run extends Exit {
  stdout: string;
  stderr: string;
  /** The time until it last printed. Any run that ends does so then. */
  seconds: number;
}

/** Workers that have Python loaded, and nothing to do. */
const spare: Worker[] = [];

function attempt(job: Job): Promise<Run> {
  const worker = job.language === "python" ? (spare.pop() ?? spawn(python)) : spawn(javascript);
  const printed = { stdout: "", stderr: "" };
  let [start, lastPrint, timer] = [0, 0, 0];
  return new Promise((resolve, reject) => {
    const end = (exit: Exit): void => {
      clearTimeout(timer);
      worker.onmessage = null;
      exit.reusable ? spare.push(worker) : worker.terminate();
      resolve({ ...printed, ...exit, seconds: (lastPrint - start) / 1000 });
    };
    const fail = (cause: string): void => {
      worker.terminate();
      reject(new Error(`The solver could not be started: ${cause}`));
    };
    worker.onerror = (event) => fail(event.message ?? "a part of the page did not load");
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("started" in data) {
        start = lastPrint = performance.now();
        // Python can usually stop itself, which saves loading it again.
        const seconds = job.seconds + Number(job.language === "python");
        timer = self.setTimeout(() => end({ ending: "time" }), 1000 * seconds);
      } else if ("stream" in data) {
        lastPrint = performance.now();
        printed[data.stream] += data.text.slice(0, MOST_PRINTED + 1);
        if (printed.stdout.length + printed.stderr.length > MOST_PRINTED) end({ ending: "output" });
      } else if ("exit" in data) end(data.exit);
      else fail(data.broken);
    };
    worker.postMessage(job);
  });
}

export class Runs {
  private count = 0;

  constructor(
    private readonly solver: Solver,
    private example: string | undefined,
    private readonly progress: (runs: number) => void,
  ) {}

  /** Runs it on each input, for at most so many seconds. */
  async all(inputs: Uint8Array[], seconds: number): Promise<Run[]> {
    const runs: Run[] = [];
    const queue = inputs.entries();
    const lane = async (): Promise<void> => {
      for (const [index, input] of queue) runs[index] = await this.one(input, seconds);
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    return runs;
  }

  private async one(input: Uint8Array, seconds: number): Promise<Run> {
    const run = await attempt({ ...this.solver, input, example: this.example, seconds });
    if (run.lacks)
      throw new Error(
        `This page does not have the module ${run.lacks}. If it is your own, add its file. ` +
          "If not, use the command, which runs a solver on your own machine: runner check",
      );
    // A solver that reads nothing but `test.txt` means that for its input.
    if (run.onlyReadExample && this.count === 0) {
      this.example = undefined;
      return this.one(input, seconds);
    }
    this.progress(++this.count);
    return run;
  }
}
