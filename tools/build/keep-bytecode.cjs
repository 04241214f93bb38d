// Runs the command's bundle on the examples, and saves the bytecode of all that it came to compile.
const { readFileSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { setFlagsFromString } = require("node:v8");
const { Script } = require("node:vm");

const filename = resolve(process.argv[2]);
const script = new Script(readFileSync(filename, "utf8"), { filename });
process.argv.splice(2, Infinity, "check", "-o", "json", "examples/check", "examples/drain/manifests", "examples/lint");
process.on("exit", (code) => {
  // Bytecode is taken only under the flags that it was saved with.
  setFlagsFromString("--opt");
  writeFileSync(`${filename}.cache`, script.createCachedData());
  // Some of the examples are denied.
  process.exitCode = code === 1 ? 0 : code;
});
script.runInThisContext()(require, pathToFileURL(filename).href);
