import type { JSX } from "preact";
import { counted } from "../../../src/api/text.js";
import type { Checked } from "../../worker/check.js";
import { Answered, List, Notes, Remark } from "../parts.js";
import type { Asked } from "../use-answer.js";
import type { Work } from "../use-work.js";
import { Migration } from "./migration.js";
import { ObjectCard } from "./object-card.js";

/** Among more objects than this, each one's way starts folded. */
const MOST_UNFOLDED = 3;

interface Props {
  readonly work: Work;
  readonly checked: Asked<Checked>;
  readonly onMore: () => void;
}

export function AdmissionPane({ work, checked, onMore }: Props): JSX.Element {
  return (
    <Answered asked={checked}>
      {(value) => (
        <>
          <Summary {...value} hasCaveats={work.workspace.caveats.length > 0} />
          {value.canMigrate && <Migration work={work} />}
          <List class="remarks problems" items={value.problems}>
            {({ severity, message, source }) => (
              <Remark
                tone={severity === "error" ? "bad" : "warn"}
                label={severity === "error" ? "error" : "lint"}
                message={message}
                places={[source]}
              />
            )}
          </List>
          {value.objects.map((judged, i) => (
            <ObjectCard
              key={i}
              {...judged}
              isUnfolded={value.count <= MOST_UNFOLDED}
              isPartial={value.errors > 0 || work.workspace.caveats.length > 0}
            />
          ))}
          {value.count > value.objects.length && (
            <button type="button" onClick={onMore}>
              Show more of the {value.count} objects
            </button>
          )}
          <Notes notes={value.notes} />
        </>
      )}
    </Answered>
  );
}

function Summary({
  summary,
  kubeVersion,
  count,
  pods,
  errors,
  hasCaveats,
}: Checked & { hasCaveats: boolean }): JSX.Element {
  if (!summary) {
    return (
      <p class="empty" role="status">
        Put an object under Manifests, and this shows what a cluster would do with it.
      </p>
    );
  }
  const { denied, warned, mutated, unchecked } = summary;
  const counts = Object.entries({ denied, warned, mutated, "not fully checked": unchecked }).filter(([, n]) => n > 0);
  const headline = [denied === 0 ? "None denied" : [], counts.map(([word, n]) => `${n} ${word}`)].flat().join(", ");
  const subjects = counted(count, "object") + (pods > 0 ? ` and the Pods of ${counted(pods, "workload")}` : "");
  return (
    <p
      class={`callout ${errors + denied > 0 ? "bad" : warned + unchecked > 0 || hasCaveats ? "warn" : "good"}`}
      role="status"
    >
      <strong>{errors > 0 ? `No full answer: ${counted(errors, "error")} in the files` : headline}</strong>{" "}
      <span>
        {errors > 0
          ? "What cannot be used is left out, so the results below cannot be relied on."
          : `Checked ${subjects} as Kubernetes ${kubeVersion}.`}
      </span>
    </p>
  );
}
