import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, ROOT } from "./kadmit.js";

/** A copy of the command, with only the bytecode that the build kept. */
function installed() {
  const bin = join(folderWith({ "package.json": '{"version": "9.9.9"}' }), "dist/bin");
  cpSync(dirname(BIN), bin, { recursive: true, filter: (file) => !file.endsWith(".local-cache") });
  const run = (...args: string[]) =>
    execFileSync(process.execPath, [join(bin, "kadmit.cjs"), ...args], { cwd: ROOT, encoding: "utf8" });
  const own = () => readdirSync(bin).flatMap((name) => (name.endsWith(".local-cache") ? join(bin, name) : []));
  return { bin, run, own, check: () => expect(run("check", "examples/check/manifests")).toContain("none denied") };
}

test("V8 takes the bytecode that the build kept, so no other is written", () => {
  const { check, own } = installed();
  check();
  expect(own()).toEqual([]);
});

test("where V8 refuses that bytecode, the first check keeps its own, which the next one starts from", () => {
  const { bin, run, check, own } = installed();
  writeFileSync(join(bin, "command.js.cache"), "from another version of Node");
  run("--version");
  expect(own()).toEqual([]);
  check();
  const written = own().map((file) => statSync(file).ino);
  expect(written).toHaveLength(1);
  rmSync(join(bin, "command.js.cache"));
  check();
  expect(own().map((file) => statSync(file).ino)).toEqual(written);
});
