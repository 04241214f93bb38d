import { dumpYaml } from "./js-yaml.js";

/** One YAML document, without `---`, that kubectl reads back as the same value. Undefined fields are left out. */
export function toYaml(value: unknown): string {
  return dumpYaml(value);
}
