import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { MIB } from "../../src/manifest/limits.js";
import { BIN, checkJson, folderWith } from "./kadmit.js";
import { configMap, documents } from "./manifests.js";

const CLEAN = documents(configMap("a", { text: "é😀\nb\n" }), configMap("b"));
const filesChecked = (args: string[], cwd: string) => [
  ...new Set(checkJson(args, { cwd }).results.map(({ source }) => source?.file)),
];

test.for([
  ["a byte order mark", Buffer.from(`\uFEFF${CLEAN}`)],
  ["CRLF", Buffer.from(CLEAN.replaceAll("\n", "\r\n"))],
  ["UTF-16 from PowerShell", Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
] as const)("a file with %s gives the clean file's result", ([, bytes]) => {
  const check = (content: string | Buffer) =>
    checkJson(["--show-objects", "."], { cwd: folderWith({ "a.yaml": content }) });
  expect(check(bytes)).toEqual(check(CLEAN));
  expect(checkJson(["--show-objects", "-"], { input: bytes }).results[0]?.object?.data).toEqual({ text: "é😀\nb\n" });
});

test("bad UTF-8 becomes U+FFFD, and a character may straddle two chunks", () => {
  const long = "é".repeat(100_000);
  const cwd = folderWith({
    "a.yaml": Buffer.concat([Buffer.from(`${documents(configMap("ab", { long }))}  bad: `), Buffer.of(0xff)]),
  });
  expect(checkJson(["--show-objects", "."], { cwd }).results[0]?.object?.data).toEqual({ long, bad: "\uFFFD" });
});

describe("a folder", () => {
  test("is read in name order, whatever the names, and each file once", () => {
    const cwd = folderWith({
      "b/My App.YAML": CLEAN,
      "a.yml": CLEAN,
      "c.Json": JSON.stringify(configMap("c")),
      "d.txt": CLEAN,
    });
    symlinkSync("..", join(cwd, "b/loop"));
    symlinkSync("a.yml", join(cwd, "link.yaml"));
    symlinkSync("self", join(cwd, "self"));
    expect(filesChecked([".", "a.yml"], cwd)).toEqual(["a.yml", "b/My App.YAML", "c.Json"]);
    expect(checkJson([".", "a.yml"], { cwd })).toMatchObject({ code: 0, summary: { checked: 5 } });
  });

  test("loses what --exclude matches", () => {
    const cwd = folderWith({
      "app/a.yaml": CLEAN,
      "app/a.gen.yaml": CLEAN,
      "app/old/b.yaml": CLEAN,
      "app/new/c.yaml": CLEAN,
    });
    expect(filesChecked(["app", "--exclude", "*.gen.yaml", "--exclude", "old/"], cwd)).toEqual([
      "app/a.yaml",
      "app/new/c.yaml",
    ]);
    expect(filesChecked(["app", "--exclude", "./app/*.yaml", "--exclude", "new/**"], cwd)).toEqual(["app/old/b.yaml"]);
  });

  test("does not skip what was meant as a manifest", () => {
    const cwd = folderWith({
      "case.yaml": "apiVersion: v1\nKind: Pod\n",
      "split.yaml": `spec: {}\n---\n${CLEAN}---\ndata: {}\n`,
      "values.yaml": "replicas: 1\n",
    });
    symlinkSync("gone", join(cwd, "dangling.yaml"));
    const { errors, summary } = checkJson(["."], { cwd });
    expect(errors.map(({ source }) => source?.file)).toEqual([
      "dangling.yaml",
      "case.yaml",
      "split.yaml",
      "split.yaml",
    ]);
    expect(summary.skipped).toBe(1);
  });
});

describe("past a limit", () => {
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
  const json = (value: string) => `{"apiVersion": "v1", "kind": "ConfigMap", "data": ${value}}`;
  const bomb = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]\n`).join("");
  const merges = Array.from({ length: 60 }, (_, i) => `a${i + 1}: &a${i + 1} {<<: [*a${i}, *a${i}]}\n`).join("");

  test.for<[string, () => string, string]>([
    ["an object of 3 MiB", () => `${head}data: {a: ${"x".repeat(3 * MIB)}}`, "limit of 3 MiB"],
    [
      "a List's item of 3 MiB",
      () => `{"kind": "List", "items": [${json(`"${"é".repeat(1.5 * MIB)}"`)}]}`,
      "limit of 3 MiB",
    ],
    [
      "a long text used many times",
      () => `${head}a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(90_000)}]`,
      "limit of 3 MiB",
    ],
    ["a document of 100 MiB", () => `${head}data: [${"{},".repeat(33 * MIB)}]`, "limit of 8 MiB"],
    ["JSON of 100 MiB", () => json(`[${"{},".repeat(33 * MIB)}{}]`), "limit of 8 MiB"],
    ["millions of empty maps", () => `${head}data: [${"{},".repeat(2.6 * MIB)}]`, "limit of 1,000,000 values"],
    ["millions of them in JSON", () => json(`[${"{},".repeat(2.6 * MIB)}{}]`), "limit of 3 MiB"],
    ["deep YAML", () => `${head}data: ${"[".repeat(100_000)}`, "limit of 200 levels"],
    ["deep JSON", () => json("[".repeat(100_000) + "]".repeat(100_000)), "limit of 200 levels"],
    ["an alias bomb", () => `${head}a0: &a0 x\n${bomb}`, "limit of 1,000,000 values"],
    ["a merge bomb", () => `${head}a0: &a0 {}\n${merges}`, "limit of 1,000,000 values"],
    ["a million faults", () => "a\n---\n".repeat(1_000_000), "more than 100 faults"],
  ])("%s is refused with a small heap", ([, content, limit]) => {
    const cwd = folderWith({ "big.yaml": content(), "fine.yaml": CLEAN });
    const { code, errors, summary } = checkJson(["big.yaml", "fine.yaml"], {
      cwd,
      nodeFlags: ["--max-old-space-size=512"],
    });
    expect({ code, checked: summary.checked }).toEqual({ code: 2, checked: 2 });
    expect(errors.at(-1)).toMatchObject({ message: expect.stringContaining(limit), source: { file: "big.yaml" } });
  });
});

describe("a long input", () => {
  const padded = (i: number) => configMap(`map-${i}`, { padding: "x".repeat(20_000) });
  const many = (count: number) => Array.from({ length: count }, (_, i) => padded(i));

  test.for<[string, (items: object[]) => string]>([
    ["documents", (items) => items.map((item) => `---\n${JSON.stringify(item)}\n`).join("")],
    ["a JSON List", (items) => JSON.stringify({ apiVersion: "v1", items, kind: "List" }, undefined, 4)],
    [
      "a YAML List",
      (items) => `apiVersion: v1\nitems:\n${items.map((item) => `- ${JSON.stringify(item)}\n`).join("")}kind: List\n`,
    ],
  ])("of %s is checked in less memory than its size", ([, write]) => {
    const report = checkJson(["-"], { input: write(many(5000)), nodeFlags: ["--max-old-space-size=80"] });
    expect(report).toMatchObject({ code: 0, summary: { checked: 5000 } });
  });

  async function interrupt(how: (child: ReturnType<typeof spawn>) => void): Promise<object> {
    const spools = folderWith({});
    const child = spawn(process.execPath, [BIN, "check", "-", "-o", "json", "--show-objects"], {
      env: { TMPDIR: spools },
    });
    child.stdin.end(
      many(500)
        .map((item) => JSON.stringify(item))
        .join("\n"),
    );
    await once(child.stdout, "readable");
    how(child);
    const [stderr, [code, signal]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    child.stdout.destroy();
    return { code, signal, stderr, left: readdirSync(spools) };
  }

  test("ends quietly when its reader leaves", async () => {
    expect(await interrupt((child) => child.stdout?.destroy())).toEqual({
      code: 141,
      signal: null,
      stderr: "",
      left: [],
    });
  });

  test("ends quietly on Ctrl-C", async () => {
    expect(await interrupt((child) => child.kill("SIGINT"))).toEqual({
      code: null,
      signal: "SIGINT",
      stderr: "",
      left: [],
    });
  });
});
