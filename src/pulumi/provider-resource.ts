import { type Input, ProviderResource, type ResourceOptions, secret } from "@pulumi/pulumi";
import { hasType } from "./resource.js";

/** The settings of a provider. The default provider reads each from the stack's config, as `kadmit:NAME`. */
export interface ProviderArgs {
  /** A kubeconfig's path or its text. By default, `KUBECONFIG` or `~/.kube/config`. */
  kubeconfig?: Input<string | undefined>;
  /** The kubeconfig's context to use, in place of its current one. */
  context?: Input<string | undefined>;
  /** Where a budget goes if it names no namespace. By default, the context's, or else `default`. */
  namespace?: Input<string | undefined>;
  /** Take conflicting fields from their owners, as `pulumi.com/patchForce` does for one resource. */
  enablePatchForce?: Input<boolean | undefined>;
  /** Apply over an object that exists already, rather than fail. */
  upsertExistingObjects?: Input<boolean | undefined>;
  /** Write each object to a file under this folder, and contact no cluster. */
  renderYamlToDirectory?: Input<string | undefined>;
  /** Leave validation to the server, for a cluster whose CEL is newer than kadmit's. */
  skipChecks?: Input<boolean | undefined>;
}

/** Says which cluster resources go to. */
export class Provider extends ProviderResource {
  /** The package's name in type tokens. */
  static readonly __pulumiType = "kadmit";

  /** Unlike `instanceof`, this works across copies of the package. */
  static override isInstance(value: unknown): value is Provider {
    return hasType(value, `pulumi:providers:${Provider.__pulumiType}`);
  }

  constructor(name: string, args: ProviderArgs = {}, opts?: ResourceOptions) {
    // A kubeconfig's text holds credentials, and provider inputs are stored in the state.
    const kubeconfig = args.kubeconfig === undefined ? undefined : secret(args.kubeconfig);
    super(Provider.__pulumiType, name, { ...args, kubeconfig }, opts);
  }
}
