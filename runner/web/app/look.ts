// "Look": the two pictures, and the controls that move through a run.

import type { Remote } from "comlink";
import { byId, field, fill, messageOf } from "./dom";
import type { Engine, Moment, Source } from "./engine";

/** A beat past any step's last, which therefore means "all of it". */
const WHOLE = 1e9;
/** The frames in which a following camera comes to rest. */
const SETTLING = 45;
/** About how many beats a step has, for speeds at which steps are skipped. */
const USUAL_BEATS = 12;
const HINTS: Record<number, string> = {
  17: "Each jet stands beside the row where it blows, dimmed if it is blocked. The white bar marks one period.",
  22: "Drag the cube to turn it. Point at an edge to see where each tile leads.",
};
const SLIP_HINT =
  "White is where this step should end, and red, if it is in view, where yours does.";
const TURNS: Record<string, [number, number]> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, -0.1],
  ArrowDown: [0, 0.1],
};

export interface Subject extends Source {
  name: string;
  /** A finding's step, with its two ends. */
  slip?: number[];
}

const canvases = ["first", "second"].map((id) => byId<HTMLCanvasElement>(id));
const [answers, working] = ["answers", "working"].map((id) => byId<HTMLDetailsElement>(id));
const grouped = (number: number): string => number.toLocaleString("en");

export class Look {
  part = 2;
  step = 1;
  /** Called when the person has chosen another step. */
  onStep = (): void => {};
  private subject?: Subject;
  private steps = [1, 1];
  private beat = 0;
  private beats = 1;
  private drag: [number, number] = [0, 0];
  private pointer: Moment["pointer"];
  private slipStep = 0;
  /** When the beat that is shown fell due, if the run is playing. */
  private played?: number;
  private framesOwed = 0;
  private drawing = false;

  constructor(private readonly engine: Remote<Engine>) {
    this.wirePlayer();
    for (const [view, canvas] of canvases.entries()) this.wirePointer(view, canvas);
    for (const details of [answers, working]) details.ontoggle = () => this.reveal();
    for (const id of ["fold", "follow"]) field(id).oninput = () => this.redraw();
  }

  /** Shows an input, or throws its error. With no `step`, it is ready to play. */
  async open(subject: Subject, step?: number): Promise<void> {
    this.play(false);
    this.subject = this.pointer = undefined;
    byId("stage").classList.add("stale");
    byId("subject").textContent = "Waiting for a sound input";
    byId("caption").textContent = "";
    answers.open = working.open = false;
    const { size, steps } = await this.engine.open(subject);
    [this.subject, this.steps, this.slipStep] = [subject, steps, step ?? 0];
    byId("subject").textContent = `${subject.name}: ${size}`;
    this.go(step ?? 1, step ? WHOLE : 0);
  }

  go(step: number, beat = WHOLE): void {
    this.step = Math.max(1, Math.min(step, this.last));
    this.beat = step < 1 ? 0 : step > this.last ? WHOLE : beat;
    field("slider").max = `${this.last}`;
    field("slider").value = `${this.step}`;
    field("step").value = grouped(this.step);
    byId("total").textContent = `of ${grouped(this.last)}`;
    if (this.played === undefined) this.onStep();
    this.redraw();
  }

  private get last(): number {
    return Math.max(1, this.steps[this.part - 1]);
  }

  private get isAtEnd(): boolean {
    return this.step === this.last && this.beat >= this.beats;
  }

  private play(playing: boolean): void {
    if (playing && this.isAtEnd) this.go(0);
    this.played = playing ? performance.now() : undefined;
    byId("play").textContent = playing ? "Pause" : "Play";
    // A screen reader could not keep up.
    byId("caption").ariaLive = playing ? "off" : "polite";
    this.redraw();
  }

  private advance(beats: number): void {
    const beat = Math.min(this.beat, this.beats) + beats;
    const steps = Math.ceil((beat - this.beats) / USUAL_BEATS);
    if (beat < 0) this.go(this.step - 1);
    else if (beat <= this.beats) this.go(this.step, beat);
    else this.go(this.step + steps, beats > USUAL_BEATS ? WHOLE : 0);
  }

  private wirePlayer(): void {
    const actions: Record<string, () => void> = {
      "step-back": () => this.go(this.step - 1),
      "beat-back": () => this.advance(-1),
      "beat-on": () => this.advance(1),
      "step-on": () => this.go(this.step + Number(this.beat >= this.beats)),
    };
    const byHand = (action: () => void) => (): void => {
      this.play(false);
      action();
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = byHand(action);
    byId("play").onclick = () => {
      this.play(this.played === undefined);
      this.onStep();
    };
    field("slider").oninput = byHand(() => this.go(field("slider").valueAsNumber));
    field("step").onfocus = byHand(() => field("step").select());
    field("step").onchange = () => {
      const step = Math.round(Number(field("step").value.replace(/[,_ ]/g, "")));
      this.go(Number.isNaN(step) ? this.step : step);
    };
    addEventListener("keydown", (event) => {
      const { key, shiftKey, target } = event;
      const taken =
        key === " " ? "input, textarea, select, button, summary" : "input, textarea, select";
      if ((target as Element).matches(taken) || event.altKey || event.ctrlKey || event.metaKey)
        return;
      const way = { ArrowLeft: "back", ArrowRight: "on" }[key];
      if (target === canvases[1] && this.subject?.day === 22 && key in TURNS)
        this.turn(...TURNS[key]);
      else if (way) byId(`${shiftKey ? "beat" : "step"}-${way}`).click();
      else if (key === " ") byId("play").click();
      else return;
      event.preventDefault();
    });
  }

  private wirePointer(view: number, canvas: HTMLCanvasElement): void {
    let held: PointerEvent | undefined;
    const point = (event?: PointerEvent): void => {
      const scale = canvas.width / canvas.clientWidth;
      this.pointer = event && { view, x: event.offsetX * scale, y: event.offsetY * scale };
      this.redraw();
    };
    canvas.onpointerdown = (event) => {
      point(event);
      if (view === 1 && this.subject?.day === 22) canvas.setPointerCapture(event.pointerId);
      held = event;
    };
    canvas.onpointermove = (event) => {
      if (!held || !canvas.hasPointerCapture(event.pointerId)) return point(event);
      const width = canvas.clientWidth;
      this.turn((event.clientX - held.clientX) / width, (event.clientY - held.clientY) / width);
      held = event;
    };
    // A finger leaves as soon as it is lifted, and what it touched should stay lit.
    canvas.onpointerleave = (event) => event.pointerType === "touch" || point();
  }

  private turn(right: number, down: number): void {
    field("follow").checked = false;
    this.drag = [this.drag[0] + right, this.drag[1] + down];
    this.pointer = undefined;
    this.redraw();
  }

  private async reveal(): Promise<void> {
    const line = async (part: number): Promise<string> =>
      `Part ${part}: ${await this.engine.answer(part).catch(messageOf)}`;
    fill("answers", "pre", answers.open ? `${await line(1)}\n${await line(2)}` : "");
    fill("working", "pre", working.open ? await this.engine.working().catch(messageOf) : "");
    this.redraw();
  }

  /** Draws until nothing moves, with one frame under way at a time. */
  private async redraw(): Promise<void> {
    this.framesOwed = this.subject?.day === 22 && field("follow").checked ? SETTLING : 1;
    if (this.drawing) return;
    this.drawing = true;
    while (this.subject && (this.framesOwed > 0 || this.played !== undefined)) {
      await new Promise(requestAnimationFrame);
      this.keepTime();
      this.framesOwed--;
      await this.frame().catch((error) => {
        this.played = undefined;
        this.framesOwed = 0;
        byId("play").textContent = "Play";
        byId("stage").classList.add("stale");
        byId("caption").textContent = messageOf(error);
      });
    }
    this.drawing = false;
  }

  private keepTime(): void {
    if (this.played === undefined) return;
    const interval = 1000 / 2 ** field("speed").valueAsNumber;
    const now = performance.now();
    // A page that was out of sight goes on from where it was.
    this.played = Math.max(this.played, now - interval - 200);
    const due = Math.floor((now - this.played) / interval);
    this.played += due * interval;
    if (this.isAtEnd) byId("play").click();
    else if (due > 0) this.advance(due);
  }

  private async frame(): Promise<void> {
    const { subject, part, step, beat, drag, pointer } = this;
    if (!subject) return;
    const [folded, follows] = [field("fold").valueAsNumber, field("follow").checked];
    const slip = step === this.slipStep && beat === WHOLE ? (subject.slip ?? []) : [];
    const moment: Moment = { part, step, beat, folded, follows, drag, pointer, slip };
    this.drag = [0, 0];
    const start = performance.now();
    const { pictures, beats, text, aside } = await this.engine.draw(moment);
    for (const [index, canvas] of canvases.entries()) {
      const picture = pictures.at(index);
      canvas.hidden = !picture;
      if (!picture) continue;
      if (canvas.width !== picture.width) canvas.width = picture.width;
      if (canvas.height !== picture.height) canvas.height = picture.height;
      canvas.getContext("2d")?.putImageData(picture, 0, 0);
    }
    dispatchEvent(new CustomEvent("frame", { detail: performance.now() - start }));
    if (subject !== this.subject) return;
    this.beats = beats;
    const tellsAnswer =
      this.steps.includes(step) && !subject.slip && !answers.open && !working.open;
    const caption = tellsAnswer
      ? "This step gives an answer away. Show the answers to read it."
      : text;
    if (byId("caption").textContent !== caption) byId("caption").textContent = caption;
    const hint = pictures.length > 1 ? HINTS[subject.day] : "This map does not fold.";
    byId("aside").textContent = aside || (slip.length > 3 ? SLIP_HINT : hint);
    byId("stage").classList.remove("stale");
  }
}
