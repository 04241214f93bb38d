import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Source } from "../../src/api/manifest.js";
import { arranged, type File, lengthOf, MOST_TEXT, type Role, TOO_LARGE } from "../state/workspace.js";
import type { Mark } from "../worker/marks.js";
import { Editor } from "./editor/editor.js";
import { Choice, Tabs } from "./parts.js";
import { withOpened } from "./read-files.js";
import type { Work } from "./use-work.js";

const WORDS = {
  policies: { title: "Policies", hint: "What the cluster holds: policies, bindings, params, Namespaces, Nodes." },
  manifests: { title: "Manifests", hint: "What you would apply. Type, paste or drop YAML or JSON." },
  previous: { title: "Earlier objects", hint: "An object as it was. The manifest of the same name is then an update." },
};

interface Props {
  readonly work: Work;
  readonly roles: readonly [Role, ...Role[]];
  /** Undefined while they are out of date. */
  readonly marks: readonly Mark[] | undefined;
  readonly target: Source | undefined;
}

/** The editor for the files of some roles. */
export function FilesPanel({ work, roles, marks, target }: Props): JSX.Element {
  const { workspace, edit, notify } = work;
  const own = workspace.files.filter(({ role }) => roles.includes(role));
  const firstOf = (role: Role, files = own) => files.find((each) => each.role === role) as File;
  const [name, setName] = useState<string>();
  const [isDropping, setDropping] = useState(false);
  const [revision, setRevision] = useState(0);
  const picker = useRef<HTMLInputElement>(null);
  const file = own.find((each) => each.name === name) ?? firstOf(roles[0]);
  const { role } = file;
  const { title, hint } = WORDS[role];
  const siblings = own.filter((each) => each.role === role);
  const ownMarks = useMemo(() => marks?.filter(({ source }) => source?.file === file.name), [marks, file.name]);
  useLayoutEffect(() => void (own.some((each) => each.name === target?.file) && setName(target?.file)), [target]);

  async function open(opened: FileList | null | undefined): Promise<void> {
    if (!opened?.length) return;
    try {
      const files = await withOpened(workspace.files, role, [...opened]);
      edit({ files });
      setName(files.findLast((each) => each.role === role)?.name);
      setRevision(revision + 1);
    } catch (error) {
      notify({ text: (error as Error).message, isError: true });
    }
  }

  function remove(): void {
    const files = arranged(workspace.files.filter((each) => each !== file));
    notify({ text: `Removed ${file.name}.`, back: workspace });
    edit({ files });
    setName(firstOf(role, files).name);
  }

  function onDrop(event: DragEvent): void {
    setDropping(false);
    void open(event.dataTransfer?.files);
  }

  const id = `files-${roles[0]}`;
  return (
    <section
      class={`panel ${isDropping ? "dropping" : ""}`}
      aria-label={WORDS[roles[0]].title}
      onDragOver={(event) => setDropping(event.dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => setDropping(false)}
      onDrop={onDrop}
    >
      <div class="panel-head">
        <Tabs
          label="Files"
          panel={id}
          tabs={roles.map((each) => [each, WORDS[each].title])}
          chosen={role}
          onChoose={(each) => setName(firstOf(each).name)}
        />
        <div class="tools">
          {siblings.length > 1 ? (
            <>
              <Choice
                isBare
                label={`File of ${title}`}
                options={siblings.map((each) => [each.name, each.name])}
                value={file.name}
                onChoose={setName}
              />
              <button type="button" class="quiet" aria-label={`Remove ${file.name}`} onClick={remove}>
                Remove
              </button>
            </>
          ) : (
            <span class="file-name">{file.name}</span>
          )}
          <button
            type="button"
            class="quiet"
            aria-label={`Open files as ${title}`}
            onClick={() => picker.current?.click()}
          >
            Open…
          </button>
          <input
            ref={picker}
            type="file"
            accept=".yaml,.yml,.json"
            multiple
            hidden
            onChange={({ currentTarget: input }) => open(input.files).then(() => (input.value = ""))}
          />
        </div>
      </div>
      <div id={id} class="editing" role="tabpanel" aria-label={title}>
        <Editor
          key={`${revision} ${file.name}`}
          language="yaml"
          label={`${title} editor`}
          hint={hint}
          text={file.text}
          room={MOST_TEXT - lengthOf(workspace.files) + file.text.length}
          workspace={workspace}
          marks={ownMarks}
          target={target?.file === file.name ? target : undefined}
          onChange={(text) =>
            edit({ files: workspace.files.map((each) => (each.name === file.name ? { ...each, text } : each)) })
          }
          onTooLarge={() => notify({ text: `That was not put in. ${TOO_LARGE}`, isError: true })}
        />
      </div>
    </section>
  );
}
