import { UsageError } from "../../api/usage-error.js";
import { DEFAULT_TIMEOUT, typeAt } from "../host.js";
import type { Input } from "../input.js";
import { placeholderDoubt } from "../placeholders.js";
import type { Reading } from "../reading.js";

const BUILDERS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;

export async function kustomizeBuild(
  folder: string,
  {
    kustomizeFlags = [],
    renderTimeout = DEFAULT_TIMEOUT,
  }: { kustomizeFlags?: readonly string[]; renderTimeout?: number },
  { host, log, advice }: Reading,
): Promise<Input | undefined> {
  if (typeAt(host, folder) !== "folder") {
    throw new UsageError(`-k needs the folder of a kustomization, and ${folder} is no folder`);
  }
  const path = host.realPath(folder);
  const doubtsOn: Input["doubtsOn"] = (document) => [placeholderDoubt(document, advice) ?? []].flat();
  for (const [program, command] of BUILDERS) {
    const built = await host.run?.(program, [command, path, ...kustomizeFlags], renderTimeout);
    if (!built) continue;
    const file = `<kustomize build ${folder}>`;
    if (built.code === 0) return { file, id: `<${path}>`, origin: "built", text: built.output, doubtsOn };
    log.error({ message: `\`${program} ${command} ${folder}\` failed: ${built.complaint.trim()}` });
    return undefined;
  }
  throw new UsageError("-k needs kustomize or kubectl on the PATH");
}
