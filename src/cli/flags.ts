// The flags that several commands have. This file loads on every start, so it imports next to nothing.
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../api/usage-error.js";
import { CHECK_FORMATS, type CheckFormat } from "../report/formats.js";

export interface LiveFlags {
  live?: boolean;
  kubeconfig?: string;
  context?: string;
}

/** For a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag that takes a list with commas, and may be repeated. */
function collectList(value: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...value
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}

export function percentage(value: string): number {
  const percent = Number.parseFloat(value);
  if (/^[\d.]+%?$/.test(value) && percent <= 100) return percent;
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}

export function port(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function seconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= 86_400) return Number(value);
  throw new InvalidArgumentError("It must be a number of seconds, of at most a day.");
}

export function failOnOption(choices: readonly string[], description: string): Option {
  return new Option("--fail-on <list>", description).argParser((value: string, earlier?: string[]) => {
    const list = collectList(value, earlier);
    if (list.length > 0 && list.every((item) => choices.includes(item))) return list;
    throw new InvalidArgumentError(`Allowed choices are ${choices.join(", ")}.`);
  });
}

/** `-o`, whose default is the first of `formats`. */
export function outputOption(formats: readonly string[]): Option {
  return new Option("-o, --output <format>", "how to print the results").choices(formats).default(formats[0]);
}

export interface FileOutput {
  readonly output: CheckFormat;
  readonly file: string;
}

/** `yaml` is left out: it would put Secrets' values into every other output of the run. */
export function fileOutput(value: string, earlier: FileOutput[] = []): FileOutput[] {
  const [, name, file] = /^(\w+)=(.+)$/s.exec(value) ?? [];
  const formats = CHECK_FORMATS.filter((each) => each !== "yaml");
  const output = formats.find((each) => each === name);
  if (output && file) return [...earlier, { output, file }];
  throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${formats.join(", ")}.`);
}

export function addInputFlags(command: Command): Command {
  return command
    .optionsGroup("A repository:")
    .option("--render", "follow kustomizations, charts, Flux and Argo CD, with your own kustomize and helm")
    .option(
      "--cluster <name=path>",
      "one cluster's entry point, or only the name of one that is found (repeatable)",
      collect,
    )
    .option("--since <ref>", "judge what has changed since this git ref; what failed there does not fail the run")
    .option("--fail-on-existing", "with --since, fail for that too")
    .option("--charts <dir>", "with --render, charts that are already downloaded, as NAME-VERSION.tgz")
    .option("--fetch", "with --render, let helm and kustomize reach remote charts and bases")
    .option("--render-timeout <seconds>", "stop helm or kustomize after this long (default: 60)", seconds)
    .option("--config <file>", "settings in a file (default: kadmit.yaml, if no path is given)")
    .optionsGroup("Input:")
    .addOption(kustomizeOption())
    .option("--kustomize-flag <flag>", "a flag for that build, such as --enable-helm (repeatable)", collect)
    .addOption(excludeOption())
    .option(
      "--schemas <dir>",
      "JSON schemas for kinds with no CRD, as in the public CRDs catalog (repeatable)",
      collect,
    )
    .option("--accept <code>", "notes with this code no longer count as not fully checked (repeatable)", collectList);
}

export function excludeOption(): Option {
  return new Option("--exclude <glob>", "leave out the files and folders that match (repeatable)").argParser(collect);
}

export function kustomizeOption(): Option {
  return new Option(
    "-k, --kustomize <dir>",
    "read what `kustomize build` gives for this folder (repeatable)",
  ).argParser(collect);
}

export function namespaceOption(): Option {
  return new Option("-n, --namespace <name>", "the namespace of objects that name none");
}

export function groupOption(): Option {
  return new Option("--as-group <group>", "a group of that user (repeatable)").argParser(collect);
}

export function stateOption(): Option {
  return new Option(
    "-p, --policies <path>",
    "what is in the cluster already: policies, params, Namespaces (repeatable)",
  ).argParser(collect);
}

export function kubeVersionOption(): Option {
  return new Option("--kube-version <version>", "answer as this release does, such as 1.36 or latest (default: 1.34)");
}

export function featureGatesOption(): Option {
  return new Option("--feature-gates <list>", "as on the API server, such as ImageVolume=true (repeatable)").argParser(
    (value: string, earlier?: string) => (earlier === undefined ? value : `${earlier},${value}`),
  );
}

export function addClusterFlags(command: Command): Command {
  return command
    .optionsGroup("The cluster:")
    .addOption(kubeVersionOption())
    .addOption(featureGatesOption())
    .option("--complete", "the input is the whole cluster: refuse what needs a missing Namespace, account or class")
    .addOption(namespaceOption())
    .option("--as <user>", "the user who makes the requests (default: an admin in system:masters)")
    .addOption(groupOption())
    .option("--enable-admission-plugins <list>", "as on the API server", collectList)
    .option("--disable-admission-plugins <list>", "as on the API server", collectList)
    .option("--assume-bindings", "enforce policies that have no binding, as if bound with Deny");
}

export function addLiveFlags(command: Command): Command {
  return command
    .optionsGroup("A running cluster:")
    .option("--live", "read the cluster's state through the kubeconfig; files win over it, and nothing is written")
    .option("--kubeconfig <file>", "with --live, as in kubectl")
    .option("--context <name>", "with --live, as in kubectl")
    .hook("preAction", () => {
      const { live, kubeconfig, context } = command.opts<LiveFlags>();
      if (!live && (kubeconfig ?? context) !== undefined)
        throw new UsageError("--kubeconfig and --context need --live");
    });
}
