import type { JSX } from "preact";
import { ask } from "../engine.js";
import type { Work } from "../use-work.js";

export function Migration({ work: { workspace, open, notify } }: { work: Work }): JSX.Element {
  const migrate = () =>
    ask("migrate", workspace).then(open, (error: Error) => notify({ text: error.message, isError: true }));
  return (
    <div class="callout info offer">
      <p>Kubernetes 1.25 removed PodSecurityPolicy. Try the same manifests under the policies that take its place.</p>
      <button type="button" onClick={migrate}>
        Migrate
      </button>
    </div>
  );
}
