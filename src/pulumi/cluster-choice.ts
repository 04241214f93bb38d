import { setImmediate as nextTurn } from "node:timers/promises";
import { type CustomResourceOptions, type Resource, RunError, runtime } from "@pulumi/pulumi";
import type { ResourceType } from "./resource-type.js";

/** The SDK's own record of the resource tree, which has no public form. */
interface TreeNode {
  readonly __pulumiType?: string;
  readonly __name?: string;
  readonly __childResources?: Iterable<TreeNode>;
}

const PASS_A_PROVIDER = 'pass it a Provider from "kadmit/pulumi" for the same cluster';

/**
 * Throws if a resource would go to the ambient cluster while the stack names another for @pulumi/kubernetes, whose
 * settings never reach this provider. Where a provider declared later could still show that, it returns an empty
 * `dependsOn` that holds the resource back until the program's current turn is over.
 */
export function guardClusterChoice(
  name: string,
  type: ResourceType,
  metadata: unknown,
  { provider, parent }: CustomResourceOptions,
): Promise<Resource[]> | undefined {
  const stop = (problem: string | undefined): Resource[] => {
    if (problem === undefined) return [];
    throw new RunError(`${type.kind} "${name}" might go to the wrong cluster or namespace: ${problem}`);
  };

  if (provider) {
    const { __pulumiType: token } = provider as TreeNode;
    if (token !== "pulumi:providers:kadmit")
      stop(`its provider is a ${token}, which kadmit cannot use; ${PASS_A_PROVIDER}`);
    return undefined;
  }
  if (parent?.getProvider("kadmit:index:Provider")) return undefined;
  if (parent?.getProvider("kubernetes:index:Provider")) {
    stop(
      `its parent has a Kubernetes provider and no kadmit one; ${PASS_A_PROVIDER}, or add that to the parent's providers`,
    );
  }

  const usesDefaultNamespace = type.namespaced && !Object.hasOwn(metadata ?? {}, "namespace");
  if (usesDefaultNamespace) stop(unmatchedSetting(["namespace"]));
  if (namesACluster()) return undefined;
  stop(unmatchedSetting(["context", "kubeconfig", "cluster", "renderYamlToDirectory"]) ?? providerInStack());
  return nextTurn().then(() => stop(providerInStack()));
}

function namesACluster(): boolean {
  const { getConfig } = runtime;
  const kubeconfig = getConfig("kadmit:kubeconfig");
  // The same file without the context that goes with it names the file's current context, which may be any cluster.
  const lacksContext = kubeconfig === getConfig("kubernetes:kubeconfig") && getConfig("kubernetes:context");
  return Boolean(
    getConfig("kadmit:context") || getConfig("kadmit:renderYamlToDirectory") || (kubeconfig && !lacksContext),
  );
}

function unmatchedSetting(keys: readonly string[]): string | undefined {
  const key = keys.find((each) => runtime.getConfig(`kubernetes:${each}`) && !runtime.getConfig(`kadmit:${each}`));
  if (key === undefined) return undefined;
  const advice = `run \`pulumi config set kadmit:${key === "cluster" ? "context" : key} VALUE\`, or ${PASS_A_PROVIDER}`;
  return `the stack sets kubernetes:${key}, which kadmit does not read; ${advice}`;
}

function providerInStack(): string | undefined {
  const nodes = [runtime.getStackResource() as TreeNode | undefined];
  for (const node of nodes) {
    if (node?.__pulumiType === "pulumi:providers:kubernetes") {
      const advice = `${PASS_A_PROVIDER}, or set kadmit:context or kadmit:kubeconfig`;
      return `the stack has the Kubernetes provider "${node.__name}" and no kadmit one for it; ${advice}`;
    }
    nodes.push(...(node?.__childResources ?? []));
  }
  return undefined;
}
