import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { kadmit, ROOT } from "../cli/kadmit.js";

const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", "CONTRIBUTING.md", "examples/drain/README.md", ...MANUAL];

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, first = ""]) => first);

/** As GitHub names them. */
function anchorsOf(page: string): string[] {
  return found(read(page), /^#+ (.+)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.for(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = found(read(page), /\]\((?!https:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README leads to every page", () => {
  expect(MANUAL.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("the files that the pages name exist", () => {
  const paths = PAGES.flatMap((page) => found(read(page), /`((?:src|test|tools|playground)\/[\w./-]+)`/g));
  expect(paths.length).toBeGreaterThan(20);
  // Capitals stand for a name of the reader's choice.
  expect(paths.filter((path) => !/[A-Z]{2}/.test(path) && !existsSync(join(ROOT, path)))).toEqual([]);
});

test("each command that the pages show has the flags that they give it", () => {
  const shown = PAGES.flatMap((page) => found(read(page), /(?:^|\$ |\| |`|npx )kadmit ([a-z]+ [^`|#\n]*)/gm));
  const commands = found(kadmit(["--help"]).stdout, /^ {2}([a-z]+) \[options\]/gm);
  expect(commands).toContain("check");
  for (const command of commands) {
    const flags = found(kadmit([command, "--help"]).stdout, /(?:^ {2}|, )(--?[\w-]+)/gm);
    const used = shown
      .filter((line) => line.startsWith(`${command} `))
      .flatMap((line) => found(line, / (--?\w[\w-]*)/g));
    expect([command, used.filter((flag) => !flags.includes(flag))]).toEqual([command, []]);
  }
});
