// Installs the package as users do, which needs npm's registry and git, and runs it on each maintained Node.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { installFromCondaForge } from "../../tools/control-plane/index.js";
import { folderWith, ROOT, type Run } from "../cli/kadmit.js";
import { pack } from "../packed.js";

const MAINTAINED_NODES = ["22", "24", "26"];

const CHECK = ["check", "-p", "check/policies", "check/manifests"];
/** With the exit code of each. */
const COMMANDS: [args: string[], code: number][] = [
  [CHECK, 0],
  [["check", "-o", "json", "--explain", "--show-objects", "check"], 1],
  [["drain", "-f", "drain/snapshot.yaml"], 1],
  [["lint", "lint"], 0],
  [["test", "check/tests"], 0],
];

const USE_LIBRARY = `const [map] = kadmit.readManifests("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
console.log(kadmit.createCluster([]).admit(map).object.metadata.namespace, typeof host.liveCluster);`;
const PROGRAMS = {
  "use.mjs": `import * as kadmit from "kadmit";\nimport * as host from "kadmit/node";\n${USE_LIBRARY}`,
  "use.cjs": `const [kadmit, host] = [require("kadmit"), require("kadmit/node")];\n${USE_LIBRARY}`,
  "watch-bytecode.cjs": `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error(this.cachedDataRejected === false ? "accepted" : "compiled");
  }
};`,
};

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

function install(project: string, spec: string): void {
  for (const [name, text] of Object.entries({ "package.json": "{}", ...PROGRAMS })) {
    writeFileSync(join(project, name), text);
  }
  for (const name of ["check", "drain", "lint"]) {
    cpSync(join(ROOT, "examples", name), join(project, name), { recursive: true });
  }
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", spec);
}

function expectWorkingInstall(project: string): void {
  expect(run(project, join(project, "node_modules/.bin/kadmit"), ...CHECK)).toContain("pin every image to a version");
  expect(run(project, process.execPath, "use.mjs")).toBe("default function\n");
  const kilobytesOnDisk = Number.parseInt(run(project, "du", "-sk", "node_modules"), 10);
  expect(kilobytesOnDisk * 1024).toBeLessThan(15e6);
}

describe("installed from `npm pack`", () => {
  let project: string;
  let expected: Run[];

  function runOn(node: string, args: readonly string[], nodeFlags: readonly string[] = []): Run {
    const options = { cwd: project, env: {}, encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(node, [...nodeFlags, "node_modules/.bin/kadmit", ...args], options);
    return { code: status, stdout, stderr };
  }

  function keptBytecode(): Record<string, string> {
    const bin = join(project, "node_modules/kadmit/dist/bin");
    const names = readdirSync(bin).filter((name) => name.endsWith("cache"));
    const stampOf = ({ ino, mtimeMs }: { ino: number; mtimeMs: number }) => `${ino} ${mtimeMs}`;
    return Object.fromEntries(names.map((name) => [name, stampOf(statSync(join(bin, name)))]));
  }

  beforeAll(() => {
    project = mkdtempSync(join(tmpdir(), "kadmit-installed-"));
    install(project, pack(project));
    expected = COMMANDS.map(([args]) => runOn(process.execPath, args));
  });
  afterAll(() => rmSync(project, { recursive: true }));

  test("it runs the examples", () => {
    expectWorkingInstall(project);
    expect(expected).toEqual(COMMANDS.map(([, code]) => ({ code, stdout: expect.stringMatching(/./), stderr: "" })));
  });

  // They share one install, as a project's Nodes do under a version manager.
  test.for(["of these tests", ...MAINTAINED_NODES])("it answers the same on the Node %s", async (major) => {
    const isOther = MAINTAINED_NODES.includes(major);
    const node = isOther
      ? join(await installFromCondaForge(`node-${major}`, `nodejs=${major}`), "node")
      : process.execPath;
    expect(run(project, node, "--version")).toContain(isOther ? `v${major}.` : process.version);
    for (const file of ["use.mjs", "use.cjs"]) expect(run(project, node, file)).toBe("default function\n");

    // The first check may have to compile. All later runs start from bytecode, and leave it as it is.
    const before = keptBytecode();
    expect(runOn(node, CHECK)).toEqual(expected[0]);
    const kept = keptBytecode();
    expect(kept).toMatchObject(before);
    expect(COMMANDS.map(([args]) => runOn(node, args, ["-r", "./watch-bytecode.cjs"]))).toEqual(
      expected.map((each) => ({ ...each, stderr: "accepted\n" })),
    );
    expect(keptBytecode()).toEqual(kept);
  });
});

test("installed from a git URL, which builds it, it runs the example", () => {
  const [repository, project] = [folderWith({}), folderWith({})];
  // The checkout's files as they are now, committed or not.
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) {
    if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const settings = ["user.name=kadmit", "user.email=kadmit@example.com", "commit.gpgsign=false"];
  const git = (...args: string[]) => run(repository, "git", ...settings.flatMap((each) => ["-c", each]), ...args);
  git("init");
  git("add", ".");
  git("commit", "-m", "The project");
  install(project, `git+${pathToFileURL(repository).href}`);
  expectWorkingInstall(project);
});
