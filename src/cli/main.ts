// Declares the commands. Each one's code loads only when it runs, and returns its exit code.
import { Command, CommanderError, Option } from "commander";
import { APPLY_MODES } from "../admission/sending/sending.js";
import { UsageError } from "../api/usage-error.js";
import { VERSION } from "../api/version.js";
import { ClusterError } from "../live/errors.js";
import { FAILURES } from "../report/check-writer.js";
import { CHECK_FORMATS, FORMATS } from "../report/formats.js";
import { printable } from "../report/style.js";
import { EXIT } from "./exit-code.js";
import {
  addClusterFlags,
  addInputFlags,
  addLiveFlags,
  collect,
  excludeOption,
  failOnOption,
  featureGatesOption,
  fileOutput,
  groupOption,
  kubeVersionOption,
  kustomizeOption,
  namespaceOption,
  outputOption,
  percentage,
  port,
  stateOption,
} from "./flags.js";

const program = new Command("kadmit")
  .description("Will this change deploy? What the Kubernetes API server would say, with no cluster.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText("after", examples("kadmit check --render --since origin/main", "kadmit check -p policies manifests"))
  .exitOverride();

function examples(...commands: string[]): string {
  return `\nExample${commands.length > 1 ? "s" : ""}:${commands.map((command) => `\n  ${command}`).join("")}`;
}

const check = program
  .command("check")
  .description("would the server admit these manifests?")
  .argument("[path...]", "files, folders, or - for standard input")
  .addOption(stateOption())
  .addOption(outputOption(CHECK_FORMATS))
  .option("--also <format=file>", "write the results to a file in another format too (repeatable)", fileOutput)
  .addOption(
    failOnOption(
      FAILURES,
      "which of deny (the default), warn, audit and unchecked make the exit code 1, such as deny,unchecked",
    ),
  )
  .option("--explain", "say why each policy refused, passed or did not apply, with the values that it saw")
  .option("--no-pods", "do not also check the Pod that each workload would create")
  .option("--show-objects", "include each admitted object, Secrets too")
  .option("-v, --verbose", "also show what passed, what built-in plugins changed, and every note")
  .optionsGroup("A change:")
  .option("--previous <path>", "the manifests as they were; judge these objects as updates (repeatable)", collect)
  .option("--prune", "judge what --previous has and the input lacks as a DELETE")
  .addOption(
    new Option("--apply <mode>", "answer as kubectl apply, apply --server-side or replace would").choices(APPLY_MODES),
  )
  .option("--field-manager <name>", "who comes to own the fields, as in kubectl")
  .option("--force-conflicts", "with --apply server, take fields from other managers")
  .option("--baseline <file>", "an earlier `-o json`; fail only on findings that it does not have")
  .option("--upgrade-to <version>", "report only what this later release answers otherwise than --kube-version")
  .addHelpText(
    "after",
    examples(
      "kadmit check --render --since origin/main",
      "helm template . | kadmit check -p policies -",
      "kadmit check --live --apply server manifests",
    ),
  )
  .action(async (paths, flags) => {
    process.exitCode = await (await import("./check.js")).check(paths, flags);
  });
addLiveFlags(addClusterFlags(addInputFlags(check)));

const drain = program
  .command("drain")
  .description("would a drain of these nodes finish?")
  .argument("[node...]", "the nodes to drain together (default: each node on its own)")
  .option("-f, --filename <path>", "a snapshot or manifests: a file, a folder, or - (repeatable)", collect)
  .option("-p, --policies <path>", "the same as -f, for policies that replacement pods must pass (repeatable)", collect)
  .option("-l, --selector <labels>", "drain together the nodes with these labels, such as pool=web")
  .option("--surge <count>", "first add this many empty nodes like the drained ones", (count) =>
    Number(count || "none"),
  )
  .addOption(outputOption(FORMATS))
  .addOption(
    failOnOption(
      ["deny", "pending", "unchecked"],
      "which of deny (a blocked drain; the default), pending (a pod with no node) and unchecked exit 1",
    ),
  )
  .option("-v, --verbose", "show every node, round, pod and note")
  .addHelpText("after", examples("kubectl get ns,nodes,pods,pdb,deploy,rs,sts,pvc,pv -A -o json | kadmit drain -f -"))
  .action(async (nodes, flags) => {
    process.exitCode = await (await import("./drain.js")).drain(nodes, flags);
  });
addLiveFlags(addClusterFlags(addInputFlags(drain)));

program
  .command("snapshot")
  .description("write the cluster's state to standard output, for -p; it holds no Secret's values")
  .summary("write a cluster's state, for -p")
  .option("--kubeconfig <file>", "as in kubectl")
  .option("--context <name>", "as in kubectl")
  .option("-n, --namespace <name>", "read only this namespace, and what is cluster-wide (repeatable)", collect)
  .option("--omit <kind>", "leave out a kind, such as ConfigMap (repeatable)", collect)
  .addHelpText("after", examples("kadmit snapshot > snapshot.yaml && kadmit check -p snapshot.yaml manifests"))
  .action(async (flags) => {
    process.exitCode = await (await import("./snapshot.js")).snapshot(flags);
  });

program
  .command("init")
  .description("write a kadmit.yaml for this repository, and a GitHub workflow; no file is overwritten")
  .summary("write a kadmit.yaml and a GitHub workflow")
  .option("--kube-version <version>", "your clusters' release, to write into it (default: 1.34)")
  .action(async (flags) => {
    process.exitCode = await (await import("./init.js")).init(flags);
  });

const lint = program
  .command("lint")
  .description("are these policies, bindings and budgets sound?")
  .summary("are these policies and budgets sound?")
  .argument("[path...]", "files, folders, or - for standard input")
  .option("-p, --policies <path>", "what they refer to, not linted: CRDs, bindings, workloads (repeatable)", collect)
  .addOption(outputOption(FORMATS))
  .addOption(
    failOnOption(["deny", "warn", "unchecked"], "warn and unchecked make the exit code 1, as errors always do"),
  )
  .addOption(kubeVersionOption())
  .addOption(featureGatesOption())
  .addOption(namespaceOption())
  .option("--assume-bindings", "do not warn of policies that have no binding")
  .addHelpText("after", examples("kadmit lint policies --fail-on warn"))
  .action(async (paths, flags) => {
    process.exitCode = await (await import("./lint.js")).lint(paths, flags);
  });
addInputFlags(lint);

program
  .command("test")
  .description("run policy test suites")
  .argument(
    "[path...]",
    "suites, or folders to search for *.test.yaml and the suites of Kyverno, gator and kat (default: the current folder)",
  )
  .addOption(outputOption(FORMATS))
  .option("--kube-version <version>", "answer as this release does, whatever the suites say")
  .addOption(featureGatesOption())
  .option("-t, --name <text>", "run only the cases with this in their name")
  .option("--explain", "for a case that fails, say why each policy refused, passed or did not apply")
  .option("--as-server", "in other tools' suites, judge objects as a server would and not as typed")
  .addOption(failOnOption(["unchecked"], "unchecked: also fail if a case cannot be evaluated"))
  .option("--coverage", "show which validations, conditions and mutations were not seen both to pass and to fail")
  .option("--min-coverage <percent>", "the same, and fail below this", percentage)
  .option("-w, --watch", "run again whenever a suite or one of its files changes")
  .addOption(excludeOption())
  .option("-v, --verbose", "also list the cases that pass")
  .addHelpText("after", examples("kadmit test policies --min-coverage 100"))
  .action(async (paths, flags) => {
    process.exitCode = await (await import("./test.js")).test(paths, flags);
  });

program
  .command("migrate")
  .description("write to standard output what takes the place of PodSecurityPolicies")
  .summary("replace PodSecurityPolicies")
  .argument("[path...]", "the policies, their RBAC, Namespaces, and workloads to compare: files, folders, or -")
  .option("-p, --policies <path>", "more of the same (repeatable)", collect)
  .addOption(kustomizeOption())
  .addOption(excludeOption())
  .option("--kube-version <version>", "the release to write for, from 1.34 (the default) on")
  .addOption(namespaceOption())
  .option("--as <user>", "the user who creates bare Pods (default: an admin in system:masters)")
  .addOption(groupOption())
  .addHelpText("after", examples("kadmit migrate psp/ rbac/ workloads/ > pod-policies.yaml"))
  .action(async (paths, flags) => {
    process.exitCode = await (await import("./migrate.js")).migrate(paths, flags);
  });

const evaluate = program
  .command("eval")
  .description("one CEL expression's value and cost")
  .argument("<expression>", "as in a policy")
  .option("-f, --filename <path>", "the manifests to take as `object`, one at a time (repeatable)", collect)
  .option("--old-object <path>", "the manifest to take as `oldObject`, which makes the request an update")
  .option("--params <path>", "the manifest to take as `params`")
  .option("-p, --policies <path>", "what is in the cluster already: Namespaces, CRDs, RBAC (repeatable)", collect)
  .addOption(outputOption(["text", "json"]))
  .option("--show-objects", "do not hide the values of Secrets")
  .addHelpText(
    "after",
    examples("kadmit eval 'object.spec.template.spec.containers.map(c, c.imagePullPolicy)' -f web.yaml"),
  )
  .action(async (expression, flags) => {
    process.exitCode = await (await import("./eval.js")).evaluate(expression, flags);
  });
addClusterFlags(evaluate);

program
  .command("playground")
  .description("try policies in a browser, on a page that only this machine can open")
  .summary("try policies in a browser")
  .argument("[path...]", "manifests to open: files, folders, or - for standard input")
  .addOption(stateOption())
  .option("--previous <path>", "the manifests as they were (repeatable)", collect)
  .addOption(excludeOption())
  .addOption(kubeVersionOption())
  .option("--port <number>", "the port on 127.0.0.1; 0 takes any that is free (default: 7341, if it is free)", port)
  .addHelpText("after", examples("kadmit playground -p policies manifests"))
  .action(async (paths, flags) => {
    process.exitCode = await (await import("./playground.js")).playground(paths, flags);
  });

function stop(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.passed : EXIT.unanswered);
  const detail = printable(error instanceof Error ? error.message : String(error));
  const isBug = !(
    error instanceof UsageError ||
    error instanceof ClusterError ||
    (error instanceof Error && "syscall" in error)
  );
  const advice = "This is a bug in kadmit, and no verdict. Please report it; KADMIT_DEBUG=1 shows where it happened.";
  process.stderr.write(isBug ? `kadmit: internal error: ${detail}\n${advice}\n` : `kadmit: ${detail}\n`);
  if (process.env.KADMIT_DEBUG && error instanceof Error) process.stderr.write(`${printable(error.stack ?? "")}\n`);
  process.exit(EXIT.unanswered);
}

// Node's own exit code for a crash is 1, which would read as a denial.
process.on("uncaughtException", stop);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(EXIT.pipeClosed);
  stop(error);
});

program.parseAsync().catch(stop);
