// Runs a Rust test program that was built for wasm32. It cannot print, and a failed test ends it
// with a trap, so the message is looked for in its memory.
import { readFileSync } from "node:fs";

const { exports } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance;
try {
  process.exitCode = exports.main(0, 0);
} catch (trap) {
  const memory = Buffer.from(exports.memory.buffer).toString("latin1");
  console.error(...(memory.match(/panicked at \S+\.rs:\d+[ -~\n]*/g) ?? []));
  throw trap;
}
