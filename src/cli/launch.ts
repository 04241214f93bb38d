#!/usr/bin/env node
// Starts the command's bundle from kept bytecode, which saves a fifth of a short run. V8 takes only what its own
// version wrote under the same flags. So where it refuses the build's, the first `check` keeps its own.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** A digest of the bundle, from the build. Of the source, V8 compares only the length. */
declare const BUNDLE_DIGEST: string;

// Nearly all that a run allocates dies young, so the young generation may as well reach its full size at once.
setFlagsFromString("--semi-space-growth-factor=16");
// So little survives that other threads spend more on waiting for work than they take off the main one.
setFlagsFromString("--no-parallel-scavenge");
// By default the old generation grows to four times what is live before it is collected.
setFlagsFromString("--heap-growing-percent=100");
// A batch's objects outlive one collection and no more, which V8 would take for a long life.
setFlagsFromString("--no-allocation-site-pretenuring");
// Hundreds of small functions get hot, and compiling them in full costs more than the faster code saves.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=120");
setFlagsFromString("--no-turbo-loop-peeling");
// Node 20 optimizes early, which slows a short run down. Later releases wait longer, and have no such flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=270000");

const filename = join(__dirname, "command.js");
const tag = cachedDataVersionTag();
// Bytecode is code, so it lies beside the bundle, and not in a cache folder that a pull request might fill.
const own = join(__dirname, `${BUNDLE_DIGEST}-${tag}.local-cache`);
const kept = [own, `${filename}.cache`].find((file) => existsSync(file));
const cachedData = kept === undefined ? undefined : readFileSync(kept);
// The build makes sure that it is ASCII, and Node keeps long Latin-1 text off the heap.
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });

function keepBytecode(): void {
  const partial = join(__dirname, `${process.pid}.partial.local-cache`);
  try {
    // Where the folder is read-only, this fails before the work is done.
    writeFileSync(partial, "", { flag: "wx" });
  } catch {
    return;
  }
  try {
    writeFileSync(partial, script.createCachedData());
    renameSync(partial, own);
  } catch {
    // It only saves time, so a full disk is no error.
    rmSync(partial, { force: true });
  }
}

if (script.cachedDataRejected !== false && process.argv[2] === "check")
  process.on("exit", (code) => code <= 1 && keepBytecode());
script.runInThisContext()(require, pathToFileURL(filename).href);
