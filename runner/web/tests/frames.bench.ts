// Times frames, from asking the worker for one until both pictures are on their canvases.

import type { Page } from "@playwright/test";
import { test, visit } from "./common";

const FRAMES = 200;

const slide = (page: Page, id: string, share: number): Promise<void> =>
  page.locator(id).evaluate((slider: HTMLInputElement, share) => {
    slider.value = `${share * Number(slider.max)}`;
    slider.dispatchEvent(new Event("input"));
  }, share);

type Action = (page: Page, frame: number) => Promise<void>;
const step: Action = (page) => page.keyboard.press("ArrowRight");
const slider: Action = (page, frame) => slide(page, "#slider", (frame * 0.618) % 1);
const fold: Action = (page, frame) => slide(page, "#fold", (frame * 0.618) % 1);
const drag: Action = async (page, frame) => {
  if (frame === 0) await page.hover("#second").then(() => page.mouse.down());
  await page.mouse.move(600 + 3 * frame, 300 + frame);
};

for (const [day, actions] of [
  [17, { step, slider }],
  [22, { step, slider, drag, fold }],
] as const)
  for (const [name, act] of Object.entries(actions))
    test(`day ${day}, ${name}`, async ({ page }) => {
      await visit(page, `#day=${day}&seed=1&step=1000`);
      if (day === 22) await page.getByLabel("Follow the walker").uncheck();
      await page.locator("#look-title").click();
      const log = await page.evaluateHandle(() => {
        const times: number[] = [];
        addEventListener("frame", (event) => times.push((event as CustomEvent).detail));
        return times;
      });
      for (let frame = 0; frame < FRAMES; frame++) {
        await act(page, frame);
        await page.waitForTimeout(30);
      }
      const times = (await log.jsonValue()).sort((a, b) => a - b);
      const at = (share: number): string => times[Math.floor(share * times.length)].toFixed(1);
      console.log(
        `day ${day}, ${name}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, of ${times.length}`,
      );
    });
