import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const OFFICIAL = "node_modules/@pulumi/kubernetes";
const MODULES = [
  "policy.v1",
  "policy.v1beta1",
  ...["v1", "v1beta1", "v1alpha1"].map((each) => `admissionregistration.${each}`),
];
const LEFT_OUT = /List$|Webhook|^ServiceReference|^RuleWithOperations/;

/** A namespace's types cannot be listed in the type system, so their names are read from the declarations. */
function officialTypes(direction: string): string[] {
  const names: string[] = [];
  const scope: string[] = [];
  const text = readFileSync(`${OFFICIAL}/types/${direction}.d.ts`, "utf8");
  for (const [, indent = "", keyword, name = ""] of text.matchAll(
    /^( *)(?:export declare )?(namespace|interface) (\w+)/gm,
  )) {
    if (keyword === "namespace") scope.splice(indent.length / 4, 2, name);
    else if (MODULES.includes(scope.join(".")) && !LEFT_OUT.test(name))
      names.push(`types.${direction}.${scope.join(".")}.${name}`);
  }
  const shared = [
    "meta.v1.ObjectMeta",
    "meta.v1.LabelSelector",
    "meta.v1.LabelSelectorRequirement",
    "meta.v1.OwnerReference",
    "meta.v1.ManagedFieldsEntry",
    "core.v1.SELinuxOptions",
  ];
  return [
    ...names,
    `types.${direction}.meta.v1.Condition`,
    ...shared.flatMap((name) => [name, `${name}Patch`].map((each) => `types.${direction}.${each}`)),
  ];
}

function officialClasses(): string[] {
  return MODULES.flatMap((module) =>
    readdirSync(`${OFFICIAL}/${module.replace(".", "/")}`)
      .flatMap((file) => /^(?!index)(\w+)\.d\.ts$/.exec(file)?.[1] ?? [])
      .filter((name) => !LEFT_OUT.test(name))
      .map((name) => `${module}.${name.replace(/^./, (letter) => letter.toUpperCase())}`),
  );
}

test("every class, type and field of these kinds in @pulumi/kubernetes is here under the same name", () => {
  const [classes, inputs, outputs] = [officialClasses(), officialTypes("input"), officialTypes("output")];
  expect(classes).toHaveLength(30);
  expect(Math.min(inputs.length, outputs.length)).toBeGreaterThan(150);
  const args = classes.map((name) => `${name}Args`);
  const lines = [
    'import type * as theirs from "@pulumi/kubernetes";',
    `import type * as ours from ${JSON.stringify(resolve("src/pulumi/index.js"))};`,
    "declare function none<T extends never>(): T;",
    "type Mandatory<T> = { [K in keyof T]-?: {} extends Pick<T, K> ? never : K }[keyof T];",
    ...[...classes, ...args, ...inputs, ...outputs].map(
      (name) => `none<Exclude<keyof theirs.${name}, keyof ours.${name}>>();`,
    ),
    ...classes.map((name) => `none<Exclude<keyof typeof theirs.${name}, keyof typeof ours.${name}>>();`),
    // A program that compiled must not now lack a field, and what it read must keep its type.
    ...[...args, ...inputs].map((name) => `none<Exclude<Mandatory<ours.${name}>, Mandatory<theirs.${name}>>>();`),
    ...outputs.map((name) => `({} as ours.${name}) satisfies theirs.${name};`),
  ];

  const folder = mkdtempSync(join(tmpdir(), "kadmit-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "names.mts"), lines.join("\n"));
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: resolve("tsconfig.json"), include: ["names.mts"] }),
  );
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  const errors = stdout.replace(/\S*names\.mts\((\d+),\d+\)/g, (_, line) => lines[Number(line) - 1] ?? "");
  expect([errors, status]).toEqual(["", 0]);
});
