import { UsageError } from "../../src/api/usage-error.js";
import { readManifests } from "../../src/manifest/read.js";
import { toYaml } from "../../src/manifest/write.js";
import { runMigrate } from "../../src/run/migrate.js";
import { arranged, type File, type Workspace } from "../state/workspace.js";
import { hostOf, labelOf, manifestsOf, settingsOf } from "./run.js";

/** The same manifests in a current cluster, where what `kadmit migrate` writes has replaced the PodSecurityPolicies. */
export async function migrated(workspace: Workspace): Promise<Workspace> {
  const { policies, paths, userInfo } = settingsOf(workspace);
  const { yaml, errors } = await runMigrate({ policies, paths, userInfo }, hostOf(workspace));
  if (errors[0]) throw new UsageError(`Mend this first: ${errors[0].message}`);
  const written = new Set(readManifests(yaml).map(labelOf));
  const kept = manifestsOf(workspace, "policies").filter(
    (each) => each.kind !== "PodSecurityPolicy" && !written.has(labelOf(each)),
  );
  const files: File[] = [
    { role: "policies", name: "migrated.yaml", text: yaml },
    { role: "policies", name: "kept.yaml", text: kept.map(toYaml).join("---\n") },

    ...workspace.files.filter(({ role }) => role !== "policies"),
  ];
  return { ...workspace, title: `${workspace.title}, migrated`, kubeVersion: "", files: arranged(files) };
}
