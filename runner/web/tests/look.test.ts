import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { drop, picture, pixels, read, test, visit } from "./common";

const JETS = read("../../../day17-pyroclastic/example.txt");
const NOTES = read("../../../day22-monkey-map/example.txt");

test("day 22 steps both ways, and keeps its answers back until asked", async ({ page }) => {
  await visit(page);
  const caption = page.locator("#caption");
  await page.getByRole("button", { name: "Step on" }).click({ clickCount: 3 });
  await expect(caption).toContainText(/Move 3: .*seam G .* ends at row 11, column 15, facing down/);
  await page.keyboard.press("ArrowLeft");
  await expect(caption).toContainText("Move 2:");
  await page.getByText("Part 1").click();
  await page.locator("#slider").fill("3");
  await expect(caption).toContainText("ends at row 6, column 4, facing right");

  await page.getByLabel("Speed").fill("8");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(caption).toContainText("gives an answer away");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  expect(await page.content()).not.toMatch(/6032|5031/);
  await page.getByText("Show the answers", { exact: true }).click();
  await expect(page.locator("#answers pre")).toHaveText("Part 1: 6032\nPart 2: 5031");
  await expect(caption).toContainText("ends at row 6, column 8, facing right");
  await page.getByText("Show the working").click();
  await expect(page.locator("#working pre")).toContainText("1000 x 5 + 4 x 7 + 3 = 5031");
});

test("the cube turns and unfolds, and a seam shows where it leads", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Follow the walker").uncheck();
  const [flat, cube] = ["#first", "#second"].map((id) => page.locator(id));
  const changes = async (action: () => Promise<void>): Promise<void> => {
    await page.waitForTimeout(300);
    const before = await picture(page, "#second");
    await action();
    await expect.poll(() => picture(page, "#second")).not.toBe(before);
  };
  const [from, to] = [5, 90].map((x) => ({ x, y: 5 }));
  await changes(() => cube.dragTo(cube, { sourcePosition: from, targetPosition: to }));
  await changes(() => cube.press("ArrowUp"));
  await changes(() => page.getByLabel("Fold").fill("0.4"));

  // The sheet has 16 tiles of 37 pixels across, in a margin of 36.
  const scale = ((await flat.boundingBox())?.width ?? 0) / (16 * 37 + 72);
  await flat.hover({ position: { x: (36 + 12 * 37) * scale, y: (36 + 5.5 * 37) * scale } });
  const leads = "A step from row 6, column 12, facing right leads to";
  await expect(page.locator("#aside")).toHaveText(`${leads} row 9, column 15, facing down.`);
  await page.getByRole("radio", { name: "Part 2" }).press("ArrowLeft");
  await expect(page.locator("#aside")).toHaveText(`${leads} row 6, column 1, facing right.`);
});

test("all 64 layouts are drawn, from a link", async ({ page }) => {
  await visit(page);
  const seen = new Set<string>();
  for (let net = 0; net < 64; net++) {
    await page.goto(`./#day=22&seed=${net}&net=${net}&side=3&step=${net + 2}`);
    await expect(page.locator("#caption")).toContainText(`Move ${net + 2}:`);
    seen.add(
      await page.inputValue("#input").then((text) => text.replace(/#/g, ".").split("\n\n")[0]),
    );
  }
  expect(seen.size).toBe(64);
});

test("day 17 shows each push, and jumps to any rock", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Paste or drop your own").fill(JETS);
  await expect(page.getByRole("radio", { name: "17" })).toBeChecked();
  await expect(page.locator("#caption")).toContainText("Rock 1: the bar is pushed >>><");
  const appeared = await picture(page, "#first");
  await page.getByRole("button", { name: "One tile or push on" }).click();
  await expect.poll(() => picture(page, "#first")).not.toBe(appeared);
  await page.keyboard.press("Shift+ArrowLeft");
  await expect.poll(() => picture(page, "#first")).toBe(appeared);

  await page.getByText("Show the answers", { exact: true }).click();
  await page.locator("#step").fill("1e12");
  await page.keyboard.press("Enter");
  await expect(page.locator("#caption")).toContainText(/Rock 1000000000000: .* 1514285714288 /);
  // The chamber is lighter within the period.
  expect(await pixels(page, "#second", 0x3d4470)).toBeGreaterThan(0);
  await expect(page).toHaveURL(/#day=17&part=2$/);
});

test("a tower with a bottomless well is drawn at its last rock", async ({ page }) => {
  await visit(page, "#day=17");
  await page.getByLabel("Paste or drop your own").fill("<");
  await expect(page.locator("#subject")).toContainText("1 jet");
  await page.locator("#slider").fill("999999999999");
  await expect(page.locator("#caption")).toContainText("Rock 999999999999: the post");
});

test("a bad input gets the command's error, and stays text", async ({ page }) => {
  await visit(page);
  const [input, error] = [page.getByLabel("Paste or drop your own"), page.locator("#input-error")];
  await input.fill(NOTES.replace("10R5L5", "10R5<img src=x>L5"));
  await expect(error).toContainText("line 14, column 5: unexpected character '<'");
  await expect(error.locator("pre")).toContainText("10R5<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);

  await input.fill("...\n.#\n\n2R1");
  await page.getByLabel("any-map").check();
  await page.getByText("Part 1", { exact: true }).click();
  await page.getByText("Show the answers", { exact: true }).click();
  await expect(page.locator("#answers pre")).toContainText("Part 1: 1013");
  await expect(page.locator("#second")).toBeHidden();
});

test("a file is read however it was saved, up to the limit", async ({ page }) => {
  await visit(page, "#day=17");
  await drop(page, { "22.txt": Buffer.from(`\ufeff${NOTES.replaceAll("\n", "\r\n")}`, "utf16le") });
  await expect(page.locator("#subject")).toHaveText("22.txt: side 4, 7 moves");
  await drop(page, { "17.txt": "<".repeat(2 ** 20 + 1) });
  await expect(page.locator("#input-error")).toContainText("limit of 1 MiB");
  await drop(page, { "17.txt": "<".repeat(2 ** 20) });
  await expect(page.locator("#subject")).toHaveText("17.txt: 1,048,576 jets");
});

test("it fits a phone, and Python is not loaded until it is used", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.setViewportSize({ width: 360, height: 740 });
  for (const day of [17, 22]) {
    await visit(page, `#day=${day}&seed=1`);
    await expect(page.locator("body")).toHaveAttribute("data-day", `${day}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect(asked.join()).toContain(".wasm");
  expect(asked.join()).not.toContain("pyodide");
});

test("all but Python is under 700 KB gzipped", () => {
  const files = ["index.html", ...readdirSync("dist/assets").map((name) => `assets/${name}`)];
  const sizes = files.map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(700_000);
});
