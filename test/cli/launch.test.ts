import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, ROOT } from "./kadmit.js";

test("V8 takes the bytecode that the build kept", () => {
  const probe = `
    const read = require("node:fs").readFileSync;
    const script = new (require("node:vm").Script)(read("command.js", "utf8"), { cachedData: read("command.js.cache") });
    console.log(script.cachedDataRejected);`;
  expect(execFileSync(process.execPath, ["-e", probe], { cwd: dirname(BIN), encoding: "utf8" })).toBe("false\n");
});

test("the command runs all the same with bytecode that V8 does not take", () => {
  const copy = folderWith({ "package.json": '{"version": "9.9.9"}' });
  cpSync(dirname(BIN), join(copy, "dist/bin"), { recursive: true });
  writeFileSync(join(copy, "dist/bin/command.js.cache"), "from another version of Node");
  const args = [join(copy, "dist/bin/kadmit.cjs"), "check", "examples/check/manifests"];
  expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toContain("none denied");
});
