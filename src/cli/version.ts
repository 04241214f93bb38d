import { readFileSync } from "node:fs";

/** The package's root is two folders above both this file and its bundle. */
export function packageVersion(): string {
  return (JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as { version: string })
    .version;
}
