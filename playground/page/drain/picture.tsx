import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../src/api/text.js";
import type { Drain, DrainReport, NodeUse } from "../../../src/disruption/report.js";
import { Badge, List } from "../parts.js";
import { frameOf, type NodePicture, type PodPicture, stepsOf } from "./frames.js";

const SIGNS = { stays: "", evicted: "−", arrived: "+", blocked: "✕", pending: "?" };
const STATES = { stays: "", evicted: "evicted", arrived: "replacement", blocked: "blocked", pending: "pending" };

/** Starts at the ending, and steps through the evictions that lead there. */
export function Picture({ report, drain }: { report: DrainReport; drain: Drain }): JSX.Element {
  const last = stepsOf(report, drain).length + 1;
  const [chosen, choose] = useState(Infinity);
  const index = Math.min(chosen, last);
  const show = (step: number) => choose(step >= last ? Infinity : Math.max(0, step));
  const { caption, nodes, homeless } = frameOf(report, drain, index);
  return (
    <section class="picture" aria-label="Nodes and pods">
      <div class="stepper">
        <button type="button" aria-disabled={index === 0} onClick={() => show(index - 1)}>
          Back
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={caption}
          min={0}
          max={last}
          value={index}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <button type="button" onClick={() => show(index === last ? 0 : index + 1)}>
          {index === last ? "Replay" : "Next"}
        </button>
      </div>
      <p class="caption" aria-live="polite">
        {caption}
      </p>
      <List class="nodes" items={nodes}>
        {(node) => <NodeBox {...node} />}
      </List>
      {homeless.length > 0 && (
        <div class="node homeless">
          <h2>No node</h2>
          <Pods pods={homeless} />
        </div>
      )}
      <p class="legend" aria-hidden="true">
        {(["evicted", "arrived", "pending", "blocked"] as const).map((state) => (
          <span key={state} class={`pod ${state}`}>
            {SIGNS[state]} {STATES[state]}
          </span>
        ))}
      </p>
    </section>
  );
}

function NodeBox({ name, isDrained, before, after = before, pods, others }: NodePicture): JSX.Element {
  return (
    <div class={`node ${isDrained ? "drained" : ""}`}>
      <header>
        <h2>{name}</h2>
        {isDrained && <Badge tone="plain">cordoned</Badge>}
        {after?.surge && <Badge tone="info">surge</Badge>}
      </header>
      {after && <Meter resource="cpu" before={before} after={after} />}
      {after && <Meter resource="memory" before={before} after={after} />}
      <Pods pods={pods} />
      {others > 0 && <p class="muted">{counted(others, "other pod")}</p>}
    </div>
  );
}

function Pods({ pods }: { pods: readonly PodPicture[] }): JSX.Element {
  return (
    <List class="pods" items={pods}>
      {({ name, state, isCurrent }) => (
        <span class={`pod ${state} ${isCurrent ? "current" : ""}`}>
          <span aria-hidden="true">{SIGNS[state]}</span> {name}
          <span class="unseen"> {STATES[state]}</span>
        </span>
      )}
    </List>
  );
}

/** What is requested of a node before the drain, and after it. */
function Meter({
  resource,
  before,
  after,
}: {
  resource: "cpu" | "memory";
  before?: NodeUse;
  after: NodeUse;
}): JSX.Element | null {
  const whole = after.allocatable[resource];
  if (!whole) return null;
  const [from, to] = [before, after].map((use) => `${Math.round((100 * (use?.requested[resource] ?? 0)) / whole)}%`);
  return (
    <div class="meter">
      <span>{resource}</span>
      <span class="bar" aria-hidden="true">
        <span style={{ width: from }} />
        <span style={{ width: to }} />
      </span>
      <span>{from === to ? to : `${from} → ${to}`}</span>
    </div>
  );
}
