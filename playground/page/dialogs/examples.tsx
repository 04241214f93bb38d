import type { JSX } from "preact";
import { EXAMPLES } from "../../examples/list.js";
import { example } from "../../examples/load.js";
import { type Workspace, workspaceOf } from "../../state/workspace.js";
import type { ContentProps } from "./dialog.js";

export function Examples({ work, close }: ContentProps): JSX.Element {
  const choice = (title: string, lesson: string, workspace: () => Workspace) => (
    <li key={title}>
      <button
        type="button"
        onClick={() => {
          work.open(workspace());
          close();
        }}
      >
        <strong>{title}</strong> <span>{lesson}</span>
      </button>
    </li>
  );
  return (
    <ul class="menu tiles">
      {Object.entries(EXAMPLES).map(([name, { title, lesson }]) => choice(title, lesson, () => example(name)))}
      {choice("Start empty", "Type, paste or drop your own files.", () => workspaceOf({ files: [] }))}
    </ul>
  );
}
