// "Check": the solver's files, the course of a check, and its report.

import { proxy, type Remote, wrap } from "comlink";
import { byId, field, make, messageOf, onSubmit } from "./dom";
import type { Engine, Finding, Report } from "./engine";
import enginePath from "./engine?worker&url";
import type { Look, Subject } from "./look";
import type { Solver } from "./solvers/job";
import { spawn } from "./spawn";

export const CODE_FILE = /\.(py|[cm]?[jt]s)$/;
const OTHER_CODE = /\.(java|kt|rs|go|c|cc|cpp|cs|pl|rb|php|hs|swift|ipynb)$/;
const SIGNS_OF = {
  python: /^\s*(def |elif |from \S+ import |import [\w., ]+$|print\()|:\s*$/gm,
  javascript: /^\s*(const|let|var|function|export) |\bconsole\.|\brequire\(|[;{]\s*$/gm,
};

const HANDING_OVER =
  "Here it gets the input on standard input, from aocd, and from any file that it opens. " +
  "It cannot get one that is written into its code, or that it downloads.";

const STILL_EXAMPLE =
  "Give your own input above, and check again: many solvers fit only inputs of the real shape.";

export interface Running {
  worker: Worker;
  engine: Remote<Engine>;
}

export function startEngine(): Running {
  const worker = spawn(enginePath);
  return { worker, engine: wrap<Engine>(worker) };
}

/** The file that no other one imports, by preference a runner, a new one, or the day's. */
function likelyMain(files: Record<string, string>, newest: string[], day: number): string {
  const isImported = (name: string): boolean => {
    const stem = name.replace(/\..*/, "").replace(/\W/g, ".");
    const mention = new RegExp(`(import|require|from)\\b.*\\b${stem}\\b`);
    return Object.entries(files).some(([other, text]) => other !== name && mention.test(text));
  };
  const score = (name: string): number =>
    8 * Number(CODE_FILE.test(name) && !isImported(name)) +
    4 * Number(/^(run|main|__main__)\./.test(name)) +
    2 * Number(newest.includes(name)) +
    Number(name.includes(`${day}`));
  return Object.keys(files).sort((a, b) => score(b) - score(a))[0];
}

export class Check {
  /** The files that were opened. The text box edits the one that is run. */
  private files: Record<string, string> = {};
  /** It is kept from check to check, since it has Python loaded. */
  private checker?: Running;

  constructor(
    private readonly look: Look,
    private readonly source: () => Subject,
  ) {
    field("source").oninput = () => this.edited();
    field("main").onchange = () => this.choose(field("main").value);
    byId("forget").onclick = () => this.list({}, "");
    byId("stop").onclick = () => {
      this.reset();
      byId("report").append(make("p", "note", "The check was stopped."));
    };
    onSubmit("check-solver", () => this.checkSolver());
    onSubmit("check-number", () =>
      this.run((engine) => engine.checkNumber(source(), look.part, field("number").value)),
    );
  }

  /** Takes files. If a solver was pasted, they are its helpers. */
  add(opened: Record<string, string>, day: number): void {
    if (Object.keys(opened).length === 0) return;
    const files = { ...(field("source").value.trim() ? this.solver().files : {}), ...opened };
    const main = likelyMain(files, Object.keys(opened), day);
    if (Object.keys(opened).some((name) => !OTHER_CODE.test(name))) this.list(files, main);
    else
      this.complain(
        "This page runs Python and JavaScript. For any other language, use the command: runner check",
      );
  }

  /** Ends any check that is under way, and clears the report. */
  reset(): void {
    if (!byId("busy").hidden) {
      this.checker?.worker.terminate();
      this.checker = undefined;
    }
    byId("busy").hidden = true;
    byId("report").replaceChildren();
  }

  private complain(message: string): void {
    this.reset();
    byId("report").append(make("div", "error", make("p", "", message)));
  }

  private list(files: Record<string, string>, main: string): void {
    this.files = files;
    byId("main").replaceChildren(...Object.keys(files).map((name) => new Option(name)));
    byId("files").hidden = !main;
    this.choose(main);
  }

  private choose(main: string): void {
    field("main").value = main;
    field("source").value = this.files[main] ?? "";
    field("language").value = /[jt]s$/.test(main) ? "javascript" : "python";
  }

  private edited(): void {
    const [main, text] = [field("main").value, field("source").value];
    const signs = (pattern: RegExp): number => text.slice(0, 4000).match(pattern)?.length ?? 0;
    if (main) this.files[main] = text;
    else if (signs(SIGNS_OF.javascript) > signs(SIGNS_OF.python))
      field("language").value = "javascript";
    else field("language").value = "python";
  }

  private solver(): Solver {
    const language = field("language").value as Solver["language"];
    const main = field("main").value || (language === "python" ? "pasted.py" : "pasted.js");
    return {
      language,
      main,
      files: { ...this.files, [main]: field("source").value },
      args: field("args").value.match(/\S+/g) ?? [],
      timeout: field("timeout").valueAsNumber,
      answerLine: field("answer-line").value,
      pyodide: new URL("pyodide/", document.baseURI).href,
    };
  }

  private checkSolver(): void {
    const progress = proxy((runs: number) => {
      byId("status").textContent = `Run ${runs + 1}`;
    });
    if (!field("source").value.trim()) field("source").focus();
    else this.run((engine) => engine.check(this.source(), this.look.part, this.solver(), progress));
  }

  private async run(examine: (engine: Remote<Engine>) => Promise<Report>): Promise<void> {
    this.reset();
    this.checker ??= startEngine();
    const { engine } = this.checker;
    byId("status").textContent = "The first run";
    byId("busy").hidden = false;
    try {
      await engine.ready();
      byId("report").append(...this.describe(await examine(engine)));
    } catch (error) {
      this.complain(messageOf(error));
    }
    byId("busy").hidden = true;
    byId("report").scrollIntoView({ block: "nearest" });
  }

  private describe(report: Report): HTMLElement[] {
    const paragraph = (text: string): HTMLElement => make("p", "", text);
    const { verdict, opening, excerpt, findings, picture, unanswered, ownStep } = report;
    const lines = excerpt.map((line) => line.slice(0, 200)).join("\n");
    const remarks = [...report.remarks, ...(report.missesInput ? [HANDING_OVER] : [])];
    if (report.onExample && verdict === "unclear") remarks.unshift(STILL_EXAMPLE);
    const item = (finding: Finding): HTMLElement =>
      make(
        "li",
        "",
        make("code", "", finding.id),
        ...finding.sentences.map(paragraph),
        this.shower(finding),
      );
    const blocks = [
      make("h3", verdict, verdict),
      ...opening.map(paragraph),
      make("pre", "wrapped", lines),
      make("ol", "", ...findings.map(item)),
      ...remarks.map(paragraph),
      make("div", "", this.shower({ id: "no answer", input: unanswered, step: null, slip: [] })),
      make(
        "div",
        "",
        ownStep ? this.opener(`Show your move ${ownStep}`, this.source(), ownStep) : "",
      ),
      make("pre", "", picture),
    ];
    return blocks.filter((block) => block.textContent);
  }

  /** A button that shows a finding on its own input, if it has one. */
  private shower({ id, input, step, slip }: Omit<Finding, "sentences">): HTMLElement | string {
    if (input === null) return "";
    const [name, bytes] = [`The input for “${id}”`, new TextEncoder().encode(input)];
    const link = make("a", "", "Save the input");
    Object.assign(link, { download: `${id}.txt`, href: URL.createObjectURL(new Blob([bytes])) });
    const subject = { ...this.source(), name, bytes, slip };
    return make(
      "div",
      "row",
      this.opener(step ? "Show it" : "Show the input", subject, step),
      link,
    );
  }

  private opener(label: string, subject: Subject, step: number | null): HTMLElement {
    const button = make("button", "", label);
    button.onclick = async () => {
      byId("back").hidden = subject === this.source();
      field("follow").checked = true;
      await this.look.open(subject, step ?? undefined);
      byId("look").scrollIntoView({ block: "nearest" });
    };
    return button;
  }
}
