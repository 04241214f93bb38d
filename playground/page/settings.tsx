import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Greeting } from "../worker/protocol.js";
import { greeting } from "./engine.js";
import { Choice } from "./parts.js";
import type { Work } from "./use-work.js";

export function Settings({ work: { workspace, edit } }: { work: Work }): JSX.Element {
  const [known, setKnown] = useState<Greeting>();
  useEffect(() => void greeting.then(setKnown), []);
  const releases = [...new Set([...(known?.releases ?? []), workspace.kubeVersion])].filter(Boolean).reverse();
  const field = (label: string, name: "user" | "groups", placeholder: string) => (
    <label class="field wide">
      <span>{label}</span>
      <input
        value={workspace[name]}
        placeholder={placeholder}
        maxLength={1000}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => edit({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <section class="fields" aria-label="The cluster and the user">
      <Choice
        label="Kubernetes"
        options={[
          ["", known ? `${known.defaultRelease} (default)` : "default"],
          ...releases.map((each) => [each, each] as const),
        ]}
        value={workspace.kubeVersion}
        onChoose={(kubeVersion) => edit({ kubeVersion })}
      />
      {field("User", "user", "admin")}
      {field("Groups", "groups", workspace.user ? "with commas" : "system:masters")}
    </section>
  );
}
