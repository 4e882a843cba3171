import { cpSync } from "node:fs";
import { defineConfig } from "vite";

// Python finds its own files by name, so they are served as they are.
const python = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
for (const file of python) cpSync(`node_modules/pyodide/${file}`, `build/public/pyodide/${file}`);

export default defineConfig({
  base: "./",
  publicDir: "build/public",
  // Otherwise the first check under `npm run dev` finds more packages, and reloads the page.
  optimizeDeps: { entries: ["app/**/*.ts"] },
  worker: { format: "es" },
  build: { target: "es2022", modulePreload: false, license: { fileName: "licenses.md" } },
});
