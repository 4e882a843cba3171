// A worker that runs Python solvers. Python takes seconds to load, so it serves many runs.

import type { PyodideAPI } from "pyodide";
import { type Host, type Stream, serve } from "./job";
import script from "./run.py?raw";

const SIGINT = 2;

let loaded: PyodideAPI | undefined;

async function load(indexURL: string): Promise<PyodideAPI> {
  const url = `${indexURL}pyodide.mjs`;
  const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ url);
  const python = await loadPyodide({ indexURL });
  python.runPython(script, { filename: "<page>" });
  return python;
}

function writer(host: Host, stream: Stream, alarm: Alarm): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      if (!alarm.rang) host.write(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/** Python polls this for a signal. It is sent one, once, when its time is up. */
class Alarm {
  rang = false;
  private polls = 0;

  constructor(private readonly deadline: number) {}

  get 0(): number {
    if (this.rang || ++this.polls % 256 > 0 || performance.now() < this.deadline) return 0;
    this.rang = true;
    return SIGINT;
  }

  set 0(_: number) {}
}

serve(async (host) => {
  loaded ??= await load(host.job.pyodide);
  const alarm = new Alarm(performance.now() + 1000 * host.job.seconds);
  loaded.setStdout(writer(host, "stdout", alarm));
  loaded.setStderr(writer(host, "stderr", alarm));
  loaded.setInterruptBuffer(alarm as unknown as Int32Array);
  host.start();
  try {
    const [status, lacks] = loaded.globals.get("run")(host);
    return { ending: alarm.rang ? "time" : status, lacks, reusable: true };
  } catch (error) {
    if (alarm.rang) return { ending: "time" };
    const { name, status } = error as Error & { status?: number };
    if (name === "PythonError") throw error;
    // Python itself has ended, by `os._exit` or for want of stack.
    if (status === undefined) host.write("stderr", `${error}\n`);
    return { ending: status ?? 1 };
  }
});
