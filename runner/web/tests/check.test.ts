import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page } from "@playwright/test";
import { drop, pixels, read, test, visit } from "./common";

const [TOWER, CUBE] = ["tower.py", "cube.cjs"].map(read);
const [DAY_17, DAY_22] = ["#day=17&part=1&seed=1", "#day=22&part=2&seed=1"];
const WRONG = 0xff4d5e;

function changed(source: string, from: string | RegExp, to: string): string {
  expect(source).toMatch(from);
  return source.replace(from, to);
}

/** Checks a solver, or else the files that were dropped. Gives the report. */
async function check(page: Page, source?: string): Promise<string> {
  if (source) await page.getByLabel("Your solver").fill(source);
  await page.getByRole("button", { name: "Check the solver" }).click();
  await expect(page.locator("#report")).not.toBeEmpty({ timeout: 170_000 });
  return page.locator("#report").innerText();
}

async function setTimeLimit(page: Page, seconds: number): Promise<void> {
  await page.getByText("Options").click();
  await page.getByLabel("timeout").fill(`${seconds}`);
}

test("a number is checked", async ({ page }) => {
  await visit(page, "#day=17&part=1");
  for (const [number, verdict] of [
    ["3,068", "right"],
    ["3067", "wrong"],
  ]) {
    await page.getByLabel("Or a refused answer").fill(number);
    await page.keyboard.press("Enter");
    await expect(page.locator("#report h3")).toHaveText(verdict);
  }
  await expect(page.locator("#report")).not.toContainText("3068");
});

test("Python: a right solver, a faulty one, and each way to read the input", async ({ page }) => {
  await visit(page, DAY_17);
  expect(await check(page, TOWER)).toContain("Verdict: right");

  expect(await check(page, changed(TOWER, "x + 2,", "x + 1,"))).toContain("Verdict: wrong");
  await expect(page.locator("#report li code")).toHaveText(["start-position"]);
  await page.getByRole("button", { name: "Show it" }).click();
  await expect(page.locator("#caption")).toContainText(/^Rock \d:/);
  await expect.poll(() => pixels(page, "#first", WRONG)).toBeGreaterThan(0);

  const reads = `
import aocd, fileinput, os, sys
from lib.helper import calls
texts = [sys.stdin.read(), aocd.data, open(sys.argv[1]).read(), "".join(fileinput.input()),
         open("/Users/me/aoc/17").read(), open("/dev/stdin").read()]
calls.append(1)
assert calls == [1] and os.path.exists("my-input.txt") and len(open("sample.txt").read()) == 41
assert len({text.strip() for text in texts}) == 1
jets = texts[0].strip()`;
  await page.getByLabel("Your solver").fill(changed(TOWER, /^jets = .*/m, reads));
  await drop(page, { "helper.py": "calls = []" });
  await expect(page.locator("#main")).toHaveValue("pasted.py");
  expect(await check(page)).toContain("Verdict: right");

  expect(await check(page, "import numpy as np")).toMatch(/module numpy.*runner check/s);
});

test("Python: an endless loop is ended, and what it printed is kept", async ({ page }) => {
  await visit(page, DAY_17);
  await setTimeLimit(page, 2);
  expect(await check(page, 'print("Thinking")\nwhile True:\n    pass')).toMatch(
    /unclear.*Thinking/s,
  );
  await expect(page.locator("#report")).not.toContainText("KeyboardInterrupt");
});

test("JavaScript: a right solver, and a faulty one on the cube", async ({ page }) => {
  await visit(page, DAY_22);
  expect(await check(page, CUBE)).toContain("Verdict: right");

  const report = await check(page, changed(CUBE, "[column - 50, 99, 2]", "[199 - column, 99, 2]"));
  expect(report).toContain("Seam D is reversed");
  await expect(page.locator("#report li code")).toHaveText(["seam-reversed"]);
  await page.getByRole("button", { name: "Show it" }).click();
  await expect.poll(() => pixels(page, "#first", WRONG)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Back to your input" }).click();
  await expect(page.locator("#subject")).toContainText("seed 1");
  await expect.poll(() => pixels(page, "#first", WRONG)).toBe(0);
  await page.getByRole("button", { name: "Show your move" }).click();
  await expect(page.locator("#caption")).toContainText("seam D");
});

test("JavaScript: modules, helpers and each way to read the input", async ({ page }) => {
  await visit(page, DAY_22);
  const body = changed(CUBE, /const fs = .*\n\n.*/, 'const [map, path] = text.split("\\n\\n");');
  await drop(page, {
    "solve.ts": `export function solve(text: string): void {${body}}`,
    "day22.mjs": `
      import assert from "node:assert";
      import { createReadStream } from "fs";
      import { readFile } from "fs/promises";
      import readline from "readline";
      import { solve } from "../lib/solve.js";
      const text = await readFile(new URL("input", import.meta.url), "utf8");
      let [lines, piped] = ["", ""];
      for await (const line of readline.createInterface({ input: createReadStream("in.txt") }))
        lines += line + "\\n";
      process.stdin.on("data", (piece) => (piped += piece)).on("end", () => {
        assert.deepStrictEqual([lines, piped], [text, text]);
        solve(text);
        process.exit();
        console.log("Part 2: 1");
      });`,
  });
  await expect(page.locator("#main")).toHaveValue("day22.mjs");
  expect(await check(page)).toContain("Verdict: right");

  await page.getByRole("button", { name: "Remove the files" }).click();
  expect(await check(page, changed(CUBE, "data/22.txt", "test.txt"))).toContain("Verdict: right");
  expect(await check(page, 'const _ = require("lodash");')).toContain("module lodash");
});

test("a solver that loops, floods or throws costs nothing that was typed", async ({ page }) => {
  await visit(page, DAY_22);
  await page.getByLabel("Your solver").fill("for (;;);");
  await page.getByRole("button", { name: "Check the solver" }).click();
  await page.getByRole("button", { name: "Step on" }).click({ clickCount: 2 });
  await expect(page.locator("#caption")).toContainText("Move 2:");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#report")).toHaveText("The check was stopped.");
  await expect(page.getByLabel("Your solver")).toHaveValue("for (;;);");

  expect(await check(page, 'for (;;) console.log("x".repeat(99));')).toContain("printing too much");
  expect(await check(page, 'throw new Error("<img src=x>");')).toContain("Error: <img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await setTimeLimit(page, 1);
  expect(await check(page)).toContain("Verdict: unclear");
  expect(await check(page, "for (;;);")).toContain("Verdict: unclear");
});

test("a solver cannot reach another host", async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await visit(page);
  const report = await check(page, `const reply = await fetch("${url}", { mode: "no-cors" });`);
  server.close();
  expect(report).toContain("Failed to fetch");
  expect(requests).toBe(0);
});
