import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { toYaml } from "../../manifest/write.js";
import type { ResourceType } from "../resource-type.js";
import type { State } from "./state.js";
import type { Target } from "./target.js";

/** `renderYamlToDirectory`, with the layout and file names of @pulumi/kubernetes. */
export function folderTarget(folder: string): Target {
  function fileOf(type: ResourceType, { object, fieldManager = "" }: State): string {
    const { namespace = "default", name } = object.metadata;
    const parts = [object.apiVersion.replace("/", "_"), object.kind.toLowerCase(), namespace, name];
    // Several Patches can share an object.
    if (type.patch) parts.push(encodeURIComponent(fieldManager));
    return join(folder, "1-manifest", `${parts.join("-")}.yaml`);
  }

  return {
    preview: async (_, { inputs }) => inputs,
    async write({ type }, { inputs, fieldManager, previous }) {
      const file = fileOf(type, { object: inputs, fieldManager });
      await mkdir(join(folder, "0-crd"), { recursive: true });
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, toYaml(inputs), { mode: 0o600 });
      if (previous && fileOf(type, previous) !== file) await rm(fileOf(type, previous), { force: true });
      return inputs;
    },
    async read(_, known) {
      if (known.apiVersion === undefined)
        throw new Error("renderYamlToDirectory is set, so there is no cluster to read from");
      return known;
    },
    delete: ({ type }, state) => rm(fileOf(type, state), { force: true }),
  };
}
