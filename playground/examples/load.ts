import { ROLES, type Workspace, workspaceOf } from "../state/workspace.js";
import { EXAMPLES } from "./list.js";

const TEXTS = import.meta.glob<string>("./*/*.yaml", { query: "?raw", import: "default", eager: true });

export function example(name: string): Workspace {
  const files = ROLES.map((role) => ({ role, name: `${role}.yaml`, text: TEXTS[`./${name}/${role}.yaml`] }));
  return workspaceOf({ ...EXAMPLES[name], files });
}
