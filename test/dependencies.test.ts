import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

interface Package {
  readonly dev?: boolean;
  readonly devOptional?: boolean;
  readonly engines?: { node?: string };
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

const read = (file: string) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
const own = JSON.parse(read("package.json")) as Package;
const { packages } = JSON.parse(read("package-lock.json")) as { packages: Record<string, Package> };

test("every Node that kadmit claims is claimed by all that is installed with it", () => {
  const installed = Object.entries(packages).filter(([, { dev, devOptional }]) => !dev && !devOptional);
  expect(installed.length).toBeGreaterThan(Object.keys(own.dependencies ?? {}).length);
  const narrower = installed.filter(([, { engines }]) => !subset(own.engines?.node ?? "*", engines?.node ?? "*"));
  expect(narrower.map(([name, { engines }]) => `${name} ${engines?.node}`)).toEqual([]);
});

test("the manual gives the reason for each pinned dependency", () => {
  const pinned = Object.entries({ ...own.dependencies, ...own.devDependencies }).filter(
    // The pins around Pulumi share one reason.
    ([name, range]) => /^\d/.test(range) && !/pulumi|grpc|protobuf/.test(name),
  );
  const manual = read("docs/architecture.md");
  expect(pinned.filter(([name, version]) => !manual.includes(`\`${name}\` ${version}`))).toEqual([]);
});
