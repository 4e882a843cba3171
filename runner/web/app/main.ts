// Starts the page, and looks after the input, the day and part, and the link.

import { Check, CODE_FILE, startEngine } from "./check";
import { byId, field, fill, messageOf, onSubmit } from "./dom";
import { Look, type Subject } from "./look";

/** The page's limit on a file, of either kind. A real input has 30 KB at most. */
const MOST_BYTES = 1 << 20;
const TOO_LARGE = "this is larger than the page's limit of 1 MiB\nhelp: use the command, `runner`";
/** The characters shown on each side of an input's fault. */
const CONTEXT = 20;
const INPUT_FILE = /^[^.]*$|\.(txt|in|input|dat)$/i;

interface Input extends Subject {
  text: string;
  /** The options that generate it, or none for the example. A person's own input has no recipe. */
  recipe?: Record<string, string>;
}

const { engine } = startEngine();
const look = new Look(engine);
const check = new Check(look, () => current);
/** Each day keeps its input while the other is shown. */
const inputs = new Map<number, Input>();
let current: Input;

const radios = (name: string) => document.querySelectorAll<HTMLInputElement>(`[name=${name}]`);
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

function writeLink(): void {
  const { day, recipe } = current;
  const link = new URLSearchParams({ day: `${day}`, part: `${look.part}`, ...recipe });
  if (recipe && byId("back").hidden) link.set("step", `${look.step}`);
  history.replaceState(null, "", `#${link}`);
}

function showError(message: string, text = ""): void {
  const [, line, column] = message.match(/^line (\d+), column (\d+)/)?.map(Number) ?? [];
  const skipped = Math.max(0, column - 1 - CONTEXT);
  const characters = [...(text.split("\n")[line - 1] ?? "")];
  const excerpt = characters
    .slice(skipped, column + CONTEXT)
    .join("")
    .replace(/\s/g, " ");
  fill("input-error", "p", message);
  fill("input-error", "pre", line ? `${excerpt}\n${"^".padStart(column - skipped)}` : "");
  byId("input-error").hidden = !message;
  byId("any-map-option").hidden = !(message.includes("any-map") || current.anyMap);
}

async function show(input: Input, step?: number): Promise<void> {
  if (input !== current) check.reset();
  current = input;
  inputs.set(input.day, input);
  document.body.dataset.day = `${input.day}`;
  for (const radio of radios("day")) radio.checked = radio.value === `${input.day}`;
  for (const radio of radios("part")) radio.checked = radio.value === `${look.part}`;
  if (field("input").value !== input.text) {
    field("input").value = input.text;
    // A real map starts with more spaces than the box is wide.
    field("input").scrollTo(7 * (input.text.search(/\S/) - 10), 0);
  }
  field("any-map").checked = input.anyMap;
  byId("back").hidden = true;
  writeLink();
  const error = await look.open(input, step).then(() => "", messageOf);
  showError(error, input.text);
}

/** Shows a day's example, or with a recipe an input that is generated. */
async function showMade(day: number, recipe: Record<string, string>, step?: number): Promise<void> {
  const options = Object.entries(recipe).map(([name, value]) => `${name}=${value}`);
  const text = await engine.generate(day, options);
  const name = recipe.seed ? `Generated from seed ${recipe.seed}` : "The example";
  await show({ day, name, text, bytes: encode(text), anyMap: false, recipe }, step);
}

async function showOwn(name: string, bytes: Uint8Array, typed?: string): Promise<void> {
  if (bytes.length > MOST_BYTES) throw new Error(TOO_LARGE);
  const text = typed ?? (await engine.decode(bytes));
  const day = (await engine.recognise(text)) ?? current.day;
  // More may have been typed meanwhile.
  if (typed === undefined || typed === field("input").value)
    await show({ day, name, text, bytes, anyMap: false });
}

const fail = (error: unknown): void => showError(messageOf(error));

function unreadable(): never {
  throw new Error("that cannot be read\nhelp: give files, and not a folder");
}

/** Takes any mix of files. One that a day recognises is the input, and the rest are the solver. */
async function take(files: File[], isInput = false): Promise<void> {
  const code: Record<string, string> = {};
  // The largest input is taken last, so that it wins over an example.
  for (const file of files.sort((a, b) => a.size - b.size)) {
    if (file.size > MOST_BYTES) throw new Error(`${file.name}: ${TOO_LARGE}`);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const text = await engine.decode(bytes);
    const isAlone = files.length === 1 && INPUT_FILE.test(file.name);
    const isKnown = !CODE_FILE.test(file.name) && (await engine.recognise(text));
    if (isInput || isAlone || isKnown) await showOwn(file.name, bytes);
    else code[file.name] = text;
  }
  check.add(code, current.day);
}

function generate(day: number, step?: number): Promise<void> {
  const names = day === 22 ? ["seed", "net", "side"] : ["seed"];
  return showMade(day, Object.fromEntries(names.map((name) => [name, field(name).value])), step);
}

async function followLink(url: string): Promise<void> {
  const link = new URLSearchParams(new URL(url).hash.slice(1));
  const day = link.get("day") === "17" ? 17 : 22;
  const step = Math.floor(Number(link.get("step"))) || 1;
  look.part = link.get("part") === "1" ? 1 : 2;
  for (const input of ["seed", "net", "side"].map(field)) {
    input.value = link.get(input.id) ?? input.defaultValue;
    if (!input.validity.valid) input.value = input.defaultValue;
  }
  const start = step > 1 ? step : undefined;
  await (link.has("seed") ? generate(day, start) : showMade(day, {}, start));
}

for (const radio of radios("day"))
  radio.onchange = () => {
    const kept = inputs.get(Number(radio.value));
    kept ? show(kept) : showMade(Number(radio.value), {});
  };
for (const radio of radios("part"))
  radio.onchange = () => {
    look.part = Number(radio.value);
    check.reset();
    byId("back").hidden ? look.go(look.step) : show(current);
  };
field("input").oninput = () => {
  const { value } = field("input");
  showOwn("Your input", encode(value), value).catch(fail);
};
// A paste replaces a text that the page made, and is not added to it.
field("input").onpaste = () => current.recipe && field("input").select();
field("any-map").onchange = () => show({ ...current, anyMap: field("any-map").checked });
byId("example").onclick = () => showMade(current.day, {});
byId("back").onclick = () => show(current);
onSubmit("generate", () => generate(current.day).catch(fail));
for (const picker of ["input-file", "solver-files"].map(field))
  picker.onchange = () => {
    take([...(picker.files ?? [])], picker.id === "input-file").catch(fail);
    picker.value = "";
  };
for (const type of ["dragover", "dragleave", "drop"] as const)
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") take([...event.dataTransfer.files]).catch(fail);
  });
addEventListener("hashchange", ({ newURL }) => followLink(newURL).catch(fail));

// Browsers limit how often the address may change, and a slider would pass that.
let pending = 0;
look.onStep = () => {
  clearTimeout(pending);
  pending = window.setTimeout(writeLink, 200);
};
engine
  .ready()
  .then(() => followLink(location.href))
  .catch(fail);
