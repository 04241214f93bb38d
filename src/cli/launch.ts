#!/usr/bin/env node
// Starts the command's bundle from the bytecode that the build kept, which saves a fifth of a short run.
// V8 ignores the bytecode of another version of itself, and compiles the source as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const filename = join(__dirname, "command.js");
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(`${filename}.cache`) });
// Nearly all that a run allocates dies young, so the young generation may as well reach its full size at once.
setFlagsFromString("--semi-space-growth-factor=16");
// By default the old generation grows to four times what is live before it is collected.
setFlagsFromString("--heap-growing-percent=100");
// Hundreds of small functions get hot, and compiling them in full costs more than the faster code saves.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=120");
setFlagsFromString("--no-turbo-loop-peeling");
script.runInThisContext()(require, pathToFileURL(filename).href);
