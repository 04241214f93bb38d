import { toYaml } from "../manifest/write.js";
import type { CheckWriter } from "./check-writer.js";

/** The admitted objects. A workload's Pod is its controller's to make, so it is left out. */
export function createYamlWriter(): CheckWriter {
  return {
    add: (results) =>
      results
        .map(({ allowed, object, podOf }) => (allowed && object && !podOf ? `---\n${toYaml(object)}` : ""))
        .join(""),
    end: () => "",
  };
}
