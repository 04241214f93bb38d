import type { JSX } from "preact";
import type { Finding } from "../../../src/api/result.js";
import type { Judged, Way } from "../../worker/check.js";
import { Badge, List, Notes, Place, Remark, type Tone } from "../parts.js";
import { Fold } from "../fold.js";
import { Steps } from "./steps.js";

const TONES: Record<Finding["action"], Tone> = { deny: "bad", warn: "warn", audit: "warn", mutate: "info" };

interface Props extends Judged {
  readonly isUnfolded: boolean;
  /** A part of the input was left out, so an object that is admitted might not be. */
  readonly isPartial: boolean;
}

export function ObjectCard({ own, pod, isUnfolded, isPartial }: Props): JSX.Element {
  const { kind, namespace, name, operation, source } = own;
  const ownNotes = new Set(own.notes.map(({ message }) => message));
  return (
    <article class="card">
      <header>
        <Verdict way={own} isPartial={isPartial} />
        <h2>
          <span>{kind}</span> {namespace && `${namespace}/`}
          {name}
        </h2>
        {operation !== "CREATE" && <Badge tone="plain">{operation}</Badge>}
        <Place source={source} />
      </header>
      <Request way={own} isUnfolded={isUnfolded && (!pod || pod.allowed || !own.allowed)} />
      {pod && (
        <section class="pod-of">
          <header>
            <Verdict way={pod} isPartial={isPartial} />
            <h3>Its Pod{own.allowed && !pod.allowed && <span> is refused, although the {kind} is admitted</span>}</h3>
          </header>
          <Request
            way={{ ...pod, notes: pod.notes.filter(({ message }) => !ownNotes.has(message)) }}
            isUnfolded={isUnfolded && !pod.allowed}
          />
        </section>
      )}
    </article>
  );
}

function Verdict({ way, isPartial }: { way: Way; isPartial: boolean }): JSX.Element {
  const isSure = !isPartial && !way.notes.some(({ unchecked }) => unchecked);
  if (!way.allowed) return <span class="verdict bad">Denied</span>;
  return (
    <span class={`verdict ${isSure ? "good" : "warn"}`}>{isSure ? "Admitted" : "Admitted, not fully checked"}</span>
  );
}

function Request({ way, isUnfolded }: { way: Way; isUnfolded: boolean }): JSX.Element {
  return (
    <>
      <List class="remarks" items={way.findings.filter(({ action }) => action !== "mutate")}>
        {({ action, message, policy, plugin, source, policySource }) => (
          <Remark
            tone={TONES[action]}
            label={action}
            message={message}
            by={policy ?? plugin}
            places={[source ?? way.source, policySource]}
          />
        )}
      </List>
      <Notes notes={way.notes} />
      <Fold title="The way of the request" isOpen={isUnfolded}>
        {() => <Steps way={way} />}
      </Fold>
    </>
  );
}
