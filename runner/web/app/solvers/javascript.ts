// A worker that runs one JavaScript solver once, as Node would.

import { baseName, type Exit, type Host, serve } from "./job";
import { builtIns, FOLDER, idle } from "./node";

const SCOPE = "exports, require, module, __filename, __dirname, __meta";

class MissingModule extends Error {}

type Transform = typeof import("sucrase").transform;

/** Compiles a module of either kind. Its own names may hide those of `SCOPE`, hence the block. */
function compile(name: string, text: string, isMain: boolean, transform?: Transform) {
  let code = text.replace(/^#!.*/, "").replaceAll("import.meta", "__meta");
  if (name.endsWith(".json")) code = `module.exports = ${text}`;
  else if (transform) {
    const typed = /\.[cm]?ts$/.test(name) ? (["typescript"] as const) : [];
    const transforms = ["imports" as const, ...typed];
    code = transform(code, { transforms, filePath: name, disableESTransforms: true }).code;
  }
  const strict = /^\s*["']use strict/.test(text) ? '"use strict";' : "";
  const body = `(${isMain ? "async" : ""} function (${SCOPE}) {${strict}{${code}\n}})`;
  // biome-ignore lint/security/noGlobalEval: running the person's own code is this worker's job
  return globalThis.eval(`${body}\n//# sourceURL=${name}`);
}

async function execute(host: Host, exit: (status: number) => void): Promise<void> {
  const { files, main } = host.job;
  const isModern = ([name, text]: [string, string]): boolean =>
    name.endsWith("ts") || /\bimport\b|\bexport\b/.test(text);
  const transform = Object.entries(files).some(isModern)
    ? (await import("sucrase")).transform
    : undefined;
  const node = builtIns(host, exit);
  const modules = new Map<string, { exports: unknown }>();

  const start = (name: string): unknown => {
    const [module, filename] = [{ exports: {} }, `${FOLDER}/${name}`];
    modules.set(name, module);
    const meta = { url: `file://${filename}`, filename, dirname: FOLDER, main: name === main };
    const scoped = Object.assign((path: string) => require(path), { main: modules.get(main) });
    const body = compile(name, files[name] ?? "", name === main, transform);
    return body(
      module.exports,
      Object.assign(scoped, { resolve: String }),
      module,
      filename,
      FOLDER,
      meta,
    );
  };
  const require = (path: string): unknown => {
    const builtIn = node[path.replace(/^node:/, "")];
    if (builtIn) return builtIn;
    const base = baseName(path);
    const names = ["", ".js", ".cjs", ".mjs", ".ts", ".json"].map((ending) => base + ending);
    if (path.startsWith(".")) names.push(base.replace(/js$/, "ts"), "index.js");
    const name = names.find((name) => Object.hasOwn(files, name));
    if (name === undefined) throw new MissingModule(path);
    if (!modules.has(name)) start(name);
    return modules.get(name)?.exports;
  };

  host.start();
  await start(main);
  await idle();
  exit(0);
}

serve(
  (host) =>
    new Promise<Exit>((resolve) => {
      const fail = (error: unknown): void => {
        const stack = error instanceof Error ? (error.stack ?? "") : "";
        const trace = stack.replace(/\n.*(https?:|\(<anonymous>\)).*/g, "");
        host.write("stderr", `${trace.includes(`${error}`) ? trace : `${error}\n${trace}`}\n`);
        const lacks = error instanceof MissingModule ? error.message : undefined;
        resolve({ ending: 1, lacks });
      };
      const caught = (event: ErrorEvent | PromiseRejectionEvent): void => {
        event.preventDefault();
        fail("reason" in event ? event.reason : event.error);
      };
      addEventListener("error", caught);
      addEventListener("unhandledrejection", caught);
      // The run's end is reported at once, since `process.exit` cannot stop the code that called it.
      execute(host, (ending) => host.exit({ ending })).catch(fail);
    }),
);
