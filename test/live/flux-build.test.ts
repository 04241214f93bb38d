// Our build of a Flux Kustomization against that of `flux build`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Manifest, readManifests } from "../../src/index.js";
import { parseRelease } from "../../src/releases/release.js";
import { substitute } from "../../src/sources/flux/substitute.js";
import { startReading } from "../../src/sources/reading.js";
import { identityOf } from "../../src/sources/render/deployed.js";
import { planClusters } from "../../src/sources/render/plan.js";
import { configMap, workload } from "../sources/manifests.js";
import { type Files, fluxKustomization, hostIn, repositoryWith } from "../sources/repository.js";
import { useRenderers } from "./repositories/programs.js";

useRenderers();

/** `%{X}` stands for a variable, which a linter would take for a slip in a string. */
const dollars = (text: string): string => text.replaceAll("%{", "${");
const patch = (replicas: number) =>
  `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: ${replicas}}}`;

const CASES: [string, Files, object][] = [
  [
    "a folder with no kustomization",
    {
      "app/a.yaml": configMap("a"),
      "app/b.json": configMap("b"),
      "app/.hidden/c.yml": configMap("c"),
      "app/own/kustomization.yaml": "namePrefix: own-\nresources: [d.yaml]",
      "app/own/d.yaml": configMap("d"),
      "app/own/unnamed.yaml": configMap("e"),
      "app/empty.yaml": "# nothing",
      "app/namespace.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: {name: _}",
    },
    { targetNamespace: "shop", commonMetadata: { labels: { team: "red" }, annotations: { a: "b" } } },
  ],
  [
    "edits of a kustomization",
    {
      "base/web.yaml": workload(),
      "base/settings.env": "A=1\n",
      "part/kustomization.yaml": `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{patch: "${patch(2)}"}]`,
      "app/kustomization.yaml": `namePrefix: old-
nameSuffix: -kept
namespace: own
resources: [../base/web.yaml]
configMapGenerator: [{name: settings, envs: [../base/settings.env], files: [../base/web.yaml]}]
images: [{name: registry.example/web, newTag: "2"}]`,
    },
    {
      namePrefix: "new-",
      components: ["../part", "../missing"],
      ignoreMissingComponents: true,
      images: [{ name: "registry.example/web", newTag: "3" }],
      patches: [{ target: { kind: "Deployment" }, patch: "- {op: add, path: /spec/paused, value: true}" }],
    },
  ],
  [
    "substitution",
    {
      "app/web.yaml": dollars(
        workload({
          replicas: "%{COUNT}",
          args: ["%{UNSET}x", "%{UNSET:=d}", "$%{KEPT}", "$PLAIN", "%{LINES}", "%{UNSET}"],
        }),
      ),
      "app/quoted.yaml": dollars(
        configMap("quoted", { number: "%{quote}%{COUNT}%{quote}", long: `${"word ".repeat(30)}%{UNSET:=two words}` }),
      ),
      "app/exempt.yaml": dollars(
        "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: exempt\n  labels: {kustomize.toolkit.fluxcd.io/substitute: disabled}\ndata:\n  a: '%{COUNT}'",
      ),
    },
    { postBuild: { substitute: { COUNT: "3", quote: '"', LINES: "a\nb" } } },
  ],
  ["no variables", { "app/a.yaml": dollars(configMap("a", { a: "%{UNSET:=d} $$" })) }, { postBuild: {} }],
];

const byIdentity = (manifests: readonly Manifest[]) =>
  Object.fromEntries(manifests.map((each) => [identityOf(each), each]));

test.for(CASES)("%s", async ([, files, spec]) => {
  const folder = repositoryWith({ ...files, "sync.yaml": fluxKustomization("app", { path: "./app", ...spec }) });
  const host = hostIn(folder);
  const factsOf = () => ({ release: parseRelease(undefined), given: () => [] });
  const [plan] = await planClusters([{ paths: ["."] }], { workTree: host, factsOf }, startReading(host));
  expect(plan?.log.errors).toEqual([]);
  const ours = plan?.objects.filter(({ handling }) => handling).map(({ manifest }) => manifest) ?? [];

  const args = [
    "build",
    "kustomization",
    "app",
    "--dry-run",
    "--path",
    join(folder, "app"),
    "--kustomization-file",
    join(folder, "sync.yaml"),
  ];
  const theirs = readManifests(
    execFileSync("flux", args, { encoding: "utf8", env: { PATH: process.env.PATH, HOME: folder } }),
  );
  expect(theirs).not.toEqual([]);
  expect(byIdentity(ours)).toEqual(byIdentity(theirs));
});

test("every form of a variable", () => {
  const variables: Record<string, string> = { V: "ab/cd.Ab/cd", EMPTY: "" };
  const operations =
    ", ,, ^ ^^ :2 :2:3 :-3 :20 :1:50 :x #a* #*/ ##*/ #x %/* %%/* %?d #[a-c]b #[z-a] #[^z-a] #[z-aa] #[.a] #[a-] #[ #* ##* #\\a %[a-z] %]z-a[ %\\d /ab/X //cd/X /#ab/X /%cd/X /ab/ //\\//- =d :=d :?d :+d :=%{V} :=a%{V^^}b".split(
      " ",
    );
  const forms = ["V", "EMPTY", "UNSET"].flatMap((name) => [
    `%{${name}}`,
    `%{#${name}}`,
    ...operations.map((each) => `%{${name}${each}}`),
  ]);
  const text = dollars([...forms, "$$", "$$$$", "$%{V}", "$V $ {V}"].map((form) => `[${form}]\n`).join(""));
  const flux = (input: string) =>
    execFileSync("flux", ["envsubst"], {
      input,
      encoding: "utf8",
      stdio: "pipe",
      env: { PATH: process.env.PATH, ...variables },
    });
  expect(substitute(text, (name) => variables[name])).toBe(flux(text));

  for (const wrong of ["%{}", "%{V", "%{V-d}", "%{a.b}", "%{V[0]}", "%{V/a}"].map(dollars)) {
    expect(() => flux(wrong), wrong).toThrow();
    expect(() => substitute(wrong, () => ""), wrong).toThrow("Flux cannot substitute");
  }
});
