import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${folder} has no licence file`);
  return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

/** The licences of the packages that a bundle's files come from. */
export function licencesFor(files: readonly string[]): string {
  const packages = files.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(packages)].map(licenceOf).join("\n\n");
}
