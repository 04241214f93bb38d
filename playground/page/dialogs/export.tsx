import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Workspace } from "../../state/workspace.js";
import { Answered, Code, clipped, List, Tabs } from "../parts.js";
import { useAnswer } from "../use-answer.js";
import { CopyButton } from "./copy-button.js";
import type { ContentProps } from "./dialog.js";

const FORMS = {
  suite: {
    title: "Test suite",
    file: "playground.test.yaml",
    use: "For kadmit test. It expects the answers that the page shows.",
  },
  pulumi: { title: "Pulumi program", file: "index.ts", use: "It deploys the policies, bindings and budgets." },
  report: { title: "Report", file: "report.json", use: "What kadmit check --explain --show-objects -o json prints." },
};
type Form = keyof typeof FORMS;

export function Export({ work }: ContentProps): JSX.Element {
  const [form, setForm] = useState<Form>("suite");
  const tabs = (Object.keys(FORMS) as Form[]).map((each) => [each, FORMS[each].title] as const);
  return (
    <>
      <Tabs label="Export as" panel="exported" tabs={tabs} chosen={form} onChoose={setForm} />
      <div id="exported" role="tabpanel" aria-label={FORMS[form].title}>
        <Exported key={form} form={form} workspace={work.workspace} />
      </div>
    </>
  );
}

function Exported({ form, workspace }: { form: Form; workspace: Workspace }): JSX.Element {
  const { file, use } = FORMS[form];
  return (
    <Answered asked={useAnswer(form, workspace, [])}>
      {({ text, remarks }) => (
        <>
          <p>{use}</p>
          <Code label={file}>{clipped(text)}</Code>
          <List class="muted" items={remarks}>
            {(remark) => remark}
          </List>
          <div class="actions">
            <button type="button" onClick={() => download(file, text)}>
              Download {file}
            </button>
            <CopyButton text={text} />
          </div>
        </>
      )}
    </Answered>
  );
}

function download(file: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  URL.revokeObjectURL(href);
}
