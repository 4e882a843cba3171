import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";

/** Any test fails if the page throws, or asks for anything outside its own folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("response", (response) => {
      const url = response.url();
      if (!response.ok() || !(url.startsWith(`${baseURL}`) || url.startsWith("blob:")))
        faults.push(url);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

export async function visit(page: Page, link = ""): Promise<void> {
  await page.goto(`./${link}`);
  await expect(page.locator("#caption")).not.toBeEmpty();
}

export const picture = (page: Page, id: string): Promise<string> =>
  page.locator(id).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** How many of a canvas's pixels have this colour. */
export const pixels = (page: Page, id: string, rgb: number): Promise<number> =>
  page.locator(id).evaluate((canvas: HTMLCanvasElement, rgb) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    const view = new DataView(image?.data.buffer ?? new ArrayBuffer(0));
    let count = 0;
    for (let at = 0; at < view.byteLength; at += 4) count += +(view.getUint32(at) >>> 8 === rgb);
    return count;
  }, rgb);

/** Drops files on the page, as from a file manager. */
export async function drop(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const entries = Object.entries(files).map(([name, body]) => ({
    name,
    base64: Buffer.from(body).toString("base64"),
  }));
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of entries)
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
      );
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, entries);
}
