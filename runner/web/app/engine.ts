// The worker that holds the Rust module, so that no input can freeze the page.

import { expose, transfer } from "comlink";
import init, * as rust from "../build/page.js";
import type { Solver } from "./solvers/job";
import { Runs } from "./solvers/runs";

export interface Source {
  day: number;
  bytes: Uint8Array;
  anyMap: boolean;
}

export interface Moment {
  part: number;
  step: number;
  beat: number;
  folded: number;
  follows: boolean;
  /** How far the cube was dragged since the last frame, in its own widths. */
  drag: [number, number];
  pointer?: { view: number; x: number; y: number };
  slip: number[];
}

export interface Finding {
  id: string;
  sentences: string[];
  input: string | null;
  step: number | null;
  /** Where that step should end and where the solver ends it, for `draw`. */
  slip: number[];
}

export interface Report {
  verdict: "right" | "wrong" | "unclear";
  opening: string[];
  excerpt: string[];
  missesInput: boolean;
  onExample: boolean;
  unanswered: string | null;
  findings: Finding[];
  /** The first move of the person's own path that goes wrong. */
  ownStep: number | null;
  remarks: string[];
  picture: string;
}

interface Wanted {
  inputs: number[][];
  seconds: number;
}

const ready = init();
let viewer: rust.Loaded | undefined;

function shown(): rust.Loaded {
  if (!viewer) throw new Error("there is no sound input");
  return viewer;
}

const read = ({ day, bytes, anyMap }: Source): rust.Loaded =>
  new rust.Loaded(day, bytes, anyMap ? ["any-map=true"] : []);

const engine = {
  ready: () => ready.then(() => {}),
  generate: rust.generate,
  decode: rust.decode,
  recognise: rust.recognise,

  open(source: Source) {
    const old = viewer;
    viewer = undefined;
    old?.free();
    viewer = read(source);
    return { size: viewer.size(), steps: [viewer.steps(1), viewer.steps(2)] };
  },
  answer: (part: number) => shown().answer(part),
  working: () => shown().working(),

  draw({ part, step, beat, folded, follows, drag, pointer, slip }: Moment) {
    const pictures: ImageData[] = [];
    const screen = {
      show: (rgba: Uint8Array, width: number) =>
        pictures.push(new ImageData(new Uint8ClampedArray(rgba), width)),
    };
    shown().handle(folded, follows, ...drag);
    shown().mark(pointer?.view, pointer?.x ?? 0, pointer?.y ?? 0, Float64Array.from(slip));
    const json = shown().draw(part, step, beat, screen);
    const caption: { beats: number; text: string; aside: string } = JSON.parse(json);
    const buffers = pictures.map((picture) => picture.data.buffer);
    return transfer({ pictures, ...caption }, buffers);
  },

  checkNumber: (source: Source, part: number, number: string): Report =>
    JSON.parse(read(source).check_number(part, number)),

  async check(source: Source, part: number, solver: Solver, progress: (runs: number) => void) {
    const subject = read(source);
    const runs = new Runs(solver, rust.generate(source.day, []), progress);
    for (;;) {
      const json = subject.check(part, solver.timeout, solver.answerLine);
      const next: Report | Wanted = JSON.parse(json);
      if ("verdict" in next) return next;
      const inputs = next.inputs.map((bytes) => Uint8Array.from(bytes));
      for (const { stdout, stderr, ending, seconds } of await runs.all(inputs, next.seconds))
        subject.add_run(stdout, stderr, `${ending}`, seconds);
    }
  },
};

export type Engine = typeof engine;
expose(engine);
