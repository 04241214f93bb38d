import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Manifest } from "../../api/manifest.js";
import { UsageError } from "../../api/usage-error.js";
import { readManifests } from "../../manifest/read.js";

/** A path that holds nothing is an error: with no policies, everything would be allowed. */
export function readPolicyFiles(paths: readonly string[]): Manifest[] {
  return paths.flatMap((path) => {
    const manifests = filesAt(path).flatMap((file) => readManifests(legacyHookDecode(readFileSync(file)), { file }));
    if (manifests.length === 0) throw new UsageError(`${path} holds no manifests`);
    return manifests;
  });
}

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort().flatMap((name) => filesAt(join(path, name)).filter((file) => /\.(ya?ml|json)$/i.test(file)));
}
