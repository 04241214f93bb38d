// The way of one request: what each step changed, what each policy made of it, and the server's answer.
import type { JSX } from "preact";
import type { Clause, Explanation } from "../../../src/api/result.js";
import type { Way } from "../../worker/check.js";
import type { Hunk } from "../../worker/diff.js";
import { Badge, Code, clipped, List, Place, type Tone } from "../parts.js";
import { Fold } from "../fold.js";

const MOST_LINES = 400;
const NAMES = new Map([
  ["defaults", "Defaults"],
  ["preparation", "Preparation for storage"],
  ["field management", "Field management"],
]);
const OUTCOMES: Record<Explanation["outcome"], Tone> = { failed: "bad", passed: "good", skipped: "plain" };
const ORDER = Object.keys(OUTCOMES);

export function Steps({ way }: { way: Way }): JSX.Element {
  const { steps, idle, explanations = [], allowed, admitted } = way;
  const idlePlugins = idle.filter((name) => !NAMES.has(name));
  return (
    <ol class="way">
      {steps.map(({ name, rule, source, hunks }, i) => (
        <li key={`${i} ${name}`} class={rule ? "info" : "plain"}>
          <Fold
            isOpen={rule !== undefined || name.startsWith("PodSecurityPolicy")}
            title={<StepTitle name={name} rule={rule} hunks={hunks} />}
          >
            {() => (
              <>
                <Diff hunks={hunks} />
                <Place source={source} />
              </>
            )}
          </Fold>
        </li>
      ))}
      {idlePlugins.length > 0 && (
        <li class="plain">
          <Fold title={<span class="muted">Plugins that changed nothing</span>}>
            {() => <p class="muted">{idlePlugins.join(", ")}</p>}
          </Fold>
        </li>
      )}
      {explanations.length > 0 && (
        <li class={explanations.some(({ outcome }) => outcome === "failed") ? "bad" : "good"}>
          <p class="stage">Policies</p>
          <List
            class="policies"
            items={explanations.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome))}
          >
            {(each) => <Policy {...each} />}
          </List>
        </li>
      )}
      <li class={allowed ? "good" : "bad"}>
        {allowed ? (
          <Fold title="The admitted object">
            {() => <Code label="The admitted object">{clipped(admitted ?? "")}</Code>}
          </Fold>
        ) : (
          <>
            <p class="stage">
              The server answers {way.code} {way.reason}
            </p>
            <p class="message muted">{clipped(way.message ?? "")}</p>
          </>
        )}
      </li>
    </ol>
  );
}

function StepTitle({ name, rule, hunks }: Way["steps"][number]): JSX.Element {
  const count = (sign: string) => hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(sign)).length;
  return (
    <>
      {rule ? name : (NAMES.get(name) ?? name)} {rule && <code class="muted">{rule}</code>}{" "}
      {count("+") > 0 && <span class="added">+{count("+")}</span>}{" "}
      {count("-") > 0 && <span class="removed">−{count("-")}</span>}
    </>
  );
}

function Diff({ hunks }: { hunks: readonly Hunk[] }): JSX.Element {
  const rows = hunks.flatMap(({ within, lines }) => [`@${within}`, ...lines]).filter((row, i) => i > 0 || row !== "@");
  return (
    <Code label="What it changed">
      <span class="diff">
        {rows.slice(0, MOST_LINES).map((row, i) => {
          const Line = row.startsWith("+") ? "ins" : row.startsWith("-") ? "del" : "span";
          const isPlace = row.startsWith("@");
          return (
            <Line key={i} class={isPlace ? "within" : undefined}>
              {isPlace ? `⋯ ${row.slice(1)}` : clipped(`${row[0]} ${row.slice(1)}`)}
            </Line>
          );
        })}
        {rows.length > MOST_LINES && <span class="within">{rows.length - MOST_LINES} more lines</span>}
      </span>
    </Code>
  );
}

function Policy({ policy, binding, outcome, rule, reason, clauses, cost }: Explanation): JSX.Element {
  const share = (part: number, whole: number) => `${part.toLocaleString("en-US")} of ${whole.toLocaleString("en-US")}`;
  return (
    <div class="remark">
      <Badge tone={OUTCOMES[outcome]}>{outcome}</Badge>
      <div>
        <p class="message">
          <strong>{policy}</strong>
          {reason ? `: ${reason}` : rule && <code class="muted"> {rule}</code>}
        </p>
        {clauses.map((clause, i) => (
          <Why key={i} {...clause} />
        ))}
        <div class="origin">
          {binding !== undefined && binding !== policy && <span>binding {binding}</span>}
          {cost && outcome !== "skipped" && (
            <span>
              cost {share(cost.dearest, cost.limit)}, in all {share(cost.total, cost.budget)}
            </span>
          )}
        </div>
      </div>
    </div>
  );
}

function Why({ expression, value, evidence }: Clause): JSX.Element {
  return (
    <div class="why">
      <p>
        {expression} <span class="muted">→</span> <strong>{clipped(value)}</strong>
      </p>
      {evidence.map((each, i) => (
        <p key={i} class="evidence">
          <span>{each.field ?? each.expression}</span> is <strong>{each.value}</strong>
          {each.item && (
            <em>
              {" "}
              in “{each.item}”{each.innerItem && ` › “${each.innerItem}”`}
            </em>
          )}
          {each.setBy && <em>{`, ${each.value === "absent" ? "removed" : "set"} by ${each.setBy}`}</em>}
        </p>
      ))}
    </div>
  );
}
