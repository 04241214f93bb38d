import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { stringifyJson } from "../../src/api/json.js";
import type { Evaluation } from "../worker/evaluate.js";
import type { Mark } from "../worker/marks.js";
import { Editor } from "./editor/editor.js";
import { Answered, Choice, Code, clipped, Errors, Notes } from "./parts.js";
import { useAnswer } from "./use-answer.js";
import type { Work } from "./use-work.js";

/** A server refuses a longer one. */
const LONGEST = 100_000;
/** A longer value is shown as indented JSON. */
const ONE_LINE = 100;

export function ExpressionPane({ work: { workspace, edit, notify } }: { work: Work }): JSX.Element {
  const asked = useAnswer("evaluate", workspace, [workspace.expression, workspace.object, workspace.params]);
  const { objects = [], paramObjects = [], object = "", params = "", refusal } = asked.value ?? {};
  const marks = useMemo(() => (asked.isStale ? undefined : marksIn(refusal ?? "")), [asked.isStale, refusal]);
  const options = (labels: readonly string[]) => labels.map((label) => [label, label] as const);
  return (
    <>
      <Editor
        language="cel"
        label="Expression editor"
        hint="A CEL expression, such as object.metadata.name"
        text={workspace.expression}
        room={LONGEST}
        workspace={workspace}
        marks={marks}
        onChange={(expression) => edit({ expression })}
        onTooLarge={() =>
          notify({ text: "That was not put in. An expression has at most 100,000 characters.", isError: true })
        }
      />
      <div class="fields">
        <Choice
          label="object"
          options={objects.length > 0 ? options(objects) : [["", "none"]]}
          value={asked.isStale ? workspace.object || object : object}
          onChoose={(chosen) => edit({ object: chosen })}
        />
        <Choice
          label="params"
          options={[["", "none"], ...options(paramObjects)]}
          value={asked.isStale ? workspace.params : params}
          onChoose={(chosen) => edit({ params: chosen })}
        />
      </div>
      <div role="status">
        <Answered asked={asked}>{(evaluation) => <Value {...evaluation} />}</Answered>
      </div>
    </>
  );
}

/** The compiler's message has a line such as `ERROR: <input>:1:8: …` for each issue. */
function marksIn(refusal: string): Mark[] {
  return [...refusal.matchAll(/ERROR: <input>:(\d+):(\d+): (.*)/g)].map(([, line, column, message = ""]) => ({
    severity: "error",
    message,
    source: { file: "", line: Number(line), column: Number(column) },
  }));
}

function Value({ report, refusal, costLimit, isUpdate }: Evaluation): JSX.Element {
  if (refusal !== undefined) return <pre class="callout bad">{clipped(refusal)}</pre>;
  if (!report) return <p class="empty">Type an expression. It sees the object as a validating policy would.</p>;
  const [result] = report.results;
  const { text = "", value, type, error, cost = 0, notes = [] } = result ?? {};
  return (
    <>
      <Errors errors={report.errors} />
      {result && (
        <div class="value">
          {error === undefined ? (
            <Code label="Value">
              {clipped(text.length > ONE_LINE && typeof value === "object" ? stringifyJson(value, 2) : text)}
            </Code>
          ) : (
            <pre class="callout bad">{clipped(error)}</pre>
          )}
          <p class="origin">
            {type && <span>{type}</span>}
            <span>
              cost {cost.toLocaleString("en-US")} of {costLimit.toLocaleString("en-US")}
            </span>
            {isUpdate && <span>oldObject is the earlier object</span>}
          </p>
        </div>
      )}
      <Notes notes={[...report.notes, ...notes]} />
    </>
  );
}
