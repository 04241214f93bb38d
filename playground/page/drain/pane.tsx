import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../src/api/group-by.js";
import { counted, firstFew } from "../../../src/api/text.js";
import type { Blocker, Drain, DrainReport } from "../../../src/disruption/report.js";
import { endingText, keeperOf, outageOf, pendingPods, workloadName } from "../../../src/report/drain-words.js";
import { MOST_SURGE } from "../../state/workspace.js";
import { Answered, Choice, Errors, List, Notes, Remark } from "../parts.js";
import { useAnswer } from "../use-answer.js";
import type { Work } from "../use-work.js";
import { Picture } from "./picture.js";

export function DrainPane({ work: { workspace, edit } }: { work: Work }): JSX.Element {
  const { nodes, surge } = workspace;
  const asked = useAnswer("drain", workspace, [nodes, surge]);
  // An answer that is an error names no nodes, and the choice that led to it must stay in reach.
  const known = asked.value?.nodes ?? nodes;
  const toggle = (node: string) =>
    edit({ nodes: nodes.includes(node) ? nodes.filter((each) => each !== node) : [...nodes, node] });
  return (
    <>
      {(known.length > 0 || surge > 0) && (
        <div class="fields">
          <div class="field wide" role="group" aria-label="Drain together">
            <span>Drain together</span>
            <List class="choices" items={known}>
              {(node) => (
                <label>
                  <input type="checkbox" checked={nodes.includes(node)} onChange={() => toggle(node)} /> {node}
                </label>
              )}
            </List>
          </div>
          <label class="field">
            <span>Surge</span>
            <input
              type="number"
              min={0}
              max={MOST_SURGE}
              value={surge}
              onInput={({ currentTarget: input }) =>
                input.value !== "" && input.validity.valid && edit({ surge: input.valueAsNumber })
              }
            />
          </label>
        </div>
      )}
      <Answered asked={asked}>
        {({ report }) =>
          report ? (
            <Report report={report} />
          ) : (
            <p class="empty">Add workloads and their budgets, and Nodes if you have them.</p>
          )
        }
      </Answered>
    </>
  );
}

function Report({ report }: { report: DrainReport }): JSX.Element {
  const { drains, errors, notes } = report;
  const [name, setName] = useState<string>();
  const nameOf = ({ nodes }: Drain) => nodes.join(", ");
  const drain =
    drains.find((each) => nameOf(each) === name) ??
    drains.find((each) => !each.completes) ??
    drains.find((each) => each.pending.length > 0) ??
    drains[0];
  return (
    <>
      <Errors errors={errors} />
      {drain && drains.length > 1 && (
        <Choice
          label="Each node on its own"
          options={drains.map((each) => [nameOf(each), `${nameOf(each)} ${endingText(each)}`])}
          value={nameOf(drain)}
          onChoose={setName}
        />
      )}
      {drain && (
        <>
          <Headline drain={drain} isPartial={errors.length > 0} isSure={!notes.some(({ unchecked }) => unchecked)} />
          <Picture key={nameOf(drain)} report={report} drain={drain} />
          <Reasons {...drain} />
        </>
      )}
      <Notes notes={notes} />
    </>
  );
}

function Headline({ drain, isPartial, isSure }: { drain: Drain; isPartial: boolean; isSure: boolean }): JSX.Element {
  const { nodes, completes, rounds, blockers, pending, smallestSurge } = drain;
  const facts = [
    completes
      ? `It takes ${counted(rounds, "round")}.`
      : `${counted(new Set(blockers.map(({ pod }) => pod)).size, "pod stays", "pods stay")}.`,
    pending.length > 0 && `${counted(pendingPods(pending), "replacement is", "replacements are")} pending.`,
    smallestSurge && `With a surge of ${smallestSurge.nodes} it ${endingText(smallestSurge)}.`,
    !isSure && "It is not fully checked.",
    isPartial && "But a part of the files was left out, so this cannot be relied on.",
  ];
  return (
    <p
      class={`callout ${!completes || isPartial ? "bad" : pending.length > 0 || !isSure ? "warn" : "good"}`}
      role="status"
    >
      <strong>
        The drain of {firstFew(nodes, String)} {completes ? "finishes" : "is blocked"}
      </strong>{" "}
      <span>{facts.filter(Boolean).join(" ")}</span>
    </p>
  );
}

function Reasons({ blockers, pending }: Drain): JSX.Element {
  return (
    <>
      <List class="remarks" items={[...groupBy(blockers, ({ budget, cause }) => `${budget}\n${cause}`).values()]}>
        {(alike) => {
          const first = alike[0] as Blocker;
          const message = `${keeperOf(first)} keeps ${firstFew(alike, ({ pod }) => pod)}: ${first.cause}\nFix: ${first.fix}`;
          return <Remark tone="bad" label="blocked" message={message} places={[first.source]} />;
        }}
      </List>
      <List class="remarks" items={pending}>
        {(each) => (
          <Remark
            tone="warn"
            label="pending"
            message={`${workloadName(each)}: ${outageOf(each)}.\n${each.message}`}
            places={[each.source]}
          />
        )}
      </List>
    </>
  );
}
