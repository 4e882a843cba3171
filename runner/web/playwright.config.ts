import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
const port = process.env.PORT ?? "4173";

export default defineConfig({
  testDir: "tests",
  outputDir: "build/results",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
  use: {
    // The built page, under a sub-path and with no special headers.
    baseURL: `http://localhost:${port}/some/folder/`,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    channel: executablePath ? undefined : "chrome",
    launchOptions: { executablePath },
  },
  webServer: {
    command: `vite preview --base /some/folder/ --port ${port} --strictPort`,
    url: `http://localhost:${port}/some/folder/`,
  },
});
