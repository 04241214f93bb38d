import type { UntypedServiceImplementation } from "@grpc/grpc-js";
import pluginMessages from "@pulumi/pulumi/proto/plugin_pb.js";
import type { IResourceProviderServer } from "@pulumi/pulumi/proto/provider_grpc_pb.js";
import messages from "@pulumi/pulumi/proto/provider_pb.js";
import empty from "google-protobuf/google/protobuf/empty_pb.js";
import type { JsonObject } from "../../api/json.js";
import { KINDS } from "../generated/kinds.js";
import { type ResourceType, resourceTypeOf } from "../resource-type.js";
import { directive } from "./annotations.js";
import { configFailures, diffConfig, readConfig } from "./config.js";
import { diffInputs } from "./diff.js";
import type { Naming } from "./inputs.js";
import { createProvider, type Provider } from "./provider.js";
import { redact, reveal } from "./secrets.js";
import type { Operation } from "./target.js";
import { checkResponse, diffResponse, fromStruct, toStruct, unary } from "./wire.js";

export interface Host {
  readonly version: string;
  /** Shows a warning beside a resource. */
  warn(urn: string, message: string): Promise<void>;
}

const DEFAULT_TIMEOUT_SECONDS = 600;

/** Pulumi's resource provider protocol. gRPC answers "unimplemented" for the calls that are left out. */
export function providerService(host: Host): UntypedServiceImplementation {
  const cancellation = new AbortController();
  let configured: Provider | undefined;

  function provider(): Provider {
    if (!configured) throw new Error("the provider has not been configured");
    return configured;
  }

  /** Runs one operation under its time-out, and keeps the secrets of `inputs` out of what it says. */
  async function run<T>(
    request: { getUrn(): string; getTimeout?(): number },
    inputs: JsonObject,
    act: (operation: Operation) => Promise<T>,
  ): Promise<T> {
    const seconds =
      request.getTimeout?.() || Number(directive(reveal(inputs), "timeoutSeconds")) || DEFAULT_TIMEOUT_SECONDS;
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const signal = AbortSignal.any([cancellation.signal, timeout]);
    const warnings = new Set<string>();
    try {
      return await act({ type: typeIn(request.getUrn()), signal, warn: (message) => warnings.add(message) });
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (/^(Abort|Timeout)Error$/.test(error.name))
        throw new Error(timeout.aborted ? `timed out after ${seconds} s` : "cancelled");
      throw Object.assign(error, { message: redact(error.message, inputs) });
    } finally {
      for (const message of warnings) await host.warn(request.getUrn(), redact(message, inputs));
    }
  }

  return {
    getPluginInfo: unary(() => new pluginMessages.PluginInfo().setVersion(host.version)),
    getSchema: unary(() => new messages.GetSchemaResponse().setSchema(JSON.stringify(packageSchema(host.version)))),
    cancel: unary(() => {
      cancellation.abort();
      return new empty.Empty();
    }),

    checkConfig: unary((request: messages.CheckRequest) => {
      const settings = fromStruct(request.getNews());
      return checkResponse(settings, configFailures(reveal(settings)));
    }),
    diffConfig: unary(async (request: messages.DiffRequest) => {
      const before = fromStruct(request.getOldInputs() ?? request.getOlds());
      const { changed, moving } = await diffConfig(reveal(before), reveal(fromStruct(request.getNews())));
      const changes = changed.map((key) => ({
        path: [key],
        action: "update" as const,
        replaces: moving.includes(key),
      }));
      return diffResponse({ changes, deleteBeforeReplace: false });
    }),
    configure: unary((request: messages.ConfigureRequest) => {
      configured = createProvider(readConfig(reveal(fromStruct(request.getArgs()))));
      return new messages.ConfigureResponse()
        .setAcceptsecrets(true)
        .setSupportspreview(true)
        .setSupportsAutonamingConfiguration(true);
    }),

    check: unary(async (request: messages.CheckRequest) => {
      const [given, previous] = [fromStruct(request.getNews()), fromStruct(request.getOlds())];
      const { inputs, failures } = await provider().check(typeIn(request.getUrn()), given, previous, namingIn(request));
      return checkResponse(
        inputs,
        failures.map(({ path, reason }) => ({ path, reason: redact(reason, given) })),
      );
    }),
    diff: unary((request: messages.DiffRequest) =>
      diffResponse(
        diffInputs(typeIn(request.getUrn()), fromStruct(request.getOldInputs()), fromStruct(request.getNews())),
      ),
    ),
    create: unary(async (request: messages.CreateRequest) => {
      const inputs = fromStruct(request.getProperties());
      const { id, outputs } = await run(request, inputs, (operation) =>
        provider().write(operation, { inputs, preview: request.getPreview() }),
      );
      return new messages.CreateResponse().setId(id).setProperties(toStruct(outputs));
    }),
    update: unary(async (request: messages.UpdateRequest) => {
      const update = {
        inputs: fromStruct(request.getNews()),
        recorded: { inputs: fromStruct(request.getOldInputs()), outputs: fromStruct(request.getOlds()) },
        preview: request.getPreview(),
        ignoreChanges: request.getIgnorechangesList(),
      };
      const { outputs } = await run(request, update.inputs, (operation) => provider().write(operation, update));
      return new messages.UpdateResponse().setProperties(toStruct(outputs));
    }),
    read: unary(async (request: messages.ReadRequest) => {
      const recorded = { inputs: fromStruct(request.getInputs()), outputs: fromStruct(request.getProperties()) };
      const found = await run(request, recorded.inputs, (operation) =>
        provider().read(operation, request.getId(), recorded),
      );
      // An empty ID tells the engine that there is no such object.
      const response = new messages.ReadResponse();
      return found
        ? response.setId(found.id).setInputs(toStruct(found.inputs)).setProperties(toStruct(found.outputs))
        : response;
    }),
    delete: unary(async (request: messages.DeleteRequest) => {
      const recorded = { inputs: fromStruct(request.getOldInputs()), outputs: fromStruct(request.getProperties()) };
      await run(request, recorded.inputs, (operation) => provider().delete(operation, recorded));
      return new empty.Empty();
    }),
  } satisfies Partial<IResourceProviderServer>;
}

// A URN reads `urn:pulumi:STACK::PROJECT::PARENT_TYPE$TYPE::NAME`. Older engines send the type and name in no other way.
function typeIn(urn: string): ResourceType {
  return resourceTypeOf(urn.split("::")[2]?.split("$").at(-1) ?? "");
}

function namingIn(request: messages.CheckRequest): Naming {
  const autonaming = request.getAutonaming();
  const disabled = autonaming?.getMode() === messages.CheckRequest.AutonamingOptions.Mode.DISABLE;
  return {
    logicalName: request.getUrn().split("::").slice(3).join("::"),
    seed: request.getRandomseed_asU8(),
    proposed: disabled ? false : autonaming?.getProposedName() || undefined,
  };
}

/** Enough for the engine to import a resource. The classes, not this, are the typed interface. */
export function packageSchema(version: string): JsonObject {
  const properties = Object.fromEntries(
    ["apiVersion", "kind", "metadata", "spec"].map((name) => [name, { $ref: "pulumi.json#/Any" }]),
  );
  const tokens = KINDS.flatMap(({ group, kind, versions }) =>
    versions.map((each) => `kadmit:${group}/${each}:${kind}`),
  );
  const resource = { type: "object", properties, inputProperties: properties };
  return {
    name: "kadmit",
    version,
    // Without it, the code that `pulumi import` prints would import "@pulumi/kadmit".
    language: { nodejs: { packageName: "kadmit/pulumi" } },
    resources: Object.fromEntries(
      tokens.flatMap((token) => [
        [token, resource],
        [`${token}Patch`, resource],
      ]),
    ),
  };
}
