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
script.runInThisContext()(require, pathToFileURL(filename).href);
