import { type handleUnaryCall, Metadata, status } from "@grpc/grpc-js";
import messages from "@pulumi/pulumi/proto/provider_pb.js";
import statusMessages from "@pulumi/pulumi/proto/status_pb.js";
import any from "google-protobuf/google/protobuf/any_pb.js";
import struct from "google-protobuf/google/protobuf/struct_pb.js";
import { cloneJson, type JsonObject } from "../../api/json.js";
import type { Diff } from "./diff.js";
import { type Failure, NotReadyError } from "./failure.js";
import { formatPropertyPath } from "./property-path.js";

export function fromStruct(properties: struct.Struct | undefined): JsonObject {
  return (properties?.toJavaScript() ?? {}) as JsonObject;
}

export function toStruct(properties: JsonObject): struct.Struct {
  return struct.Struct.fromJavaScript(cloneJson(properties) as Record<string, struct.JavaScriptValue>);
}

export function checkResponse(inputs: JsonObject, failures: readonly Failure[]): messages.CheckResponse {
  const response = new messages.CheckResponse().setInputs(toStruct(inputs));
  for (const { path, reason } of failures) {
    const property = formatPropertyPath(path);
    // Given a top-level property, the engine prints its whole value, secrets and all.
    if (path.length > 1) response.addFailures().setProperty(property).setReason(reason);
    else response.addFailures().setReason(property === "" ? reason : `${property}: ${reason}`);
  }
  return response;
}

export function diffResponse({ changes, deleteBeforeReplace }: Diff): messages.DiffResponse {
  const { DiffChanges } = messages.DiffResponse;
  const { Kind } = messages.PropertyDiff;
  const kinds = {
    add: [Kind.ADD, Kind.ADD_REPLACE],
    update: [Kind.UPDATE, Kind.UPDATE_REPLACE],
    delete: [Kind.DELETE, Kind.DELETE_REPLACE],
  } as const;
  const roots = (some: Diff["changes"]) => [...new Set(some.map(({ path }) => String(path[0])))];
  const response = new messages.DiffResponse()
    .setChanges(changes.length > 0 ? DiffChanges.DIFF_SOME : DiffChanges.DIFF_NONE)
    .setDiffsList(roots(changes))
    .setReplacesList(roots(changes.filter(({ replaces }) => replaces)))
    .setDeletebeforereplace(deleteBeforeReplace)
    .setHasdetaileddiff(true);
  for (const { path, action, replaces } of changes) {
    const change = new messages.PropertyDiff().setKind(kinds[action][replaces ? 1 : 0]).setInputdiff(true);
    response.getDetaileddiffMap().set(formatPropertyPath(path), change);
  }
  return response;
}

export function unary<Request, Response>(
  handle: (request: Request) => Promise<Response> | Response,
): handleUnaryCall<Request, Response> {
  return async (call, reply) => {
    try {
      reply(null, await handle(call.request));
    } catch (error) {
      const details = error instanceof Error ? error.message : String(error);
      reply({
        code: status.UNKNOWN,
        details,
        ...(error instanceof NotReadyError && { metadata: partialState(error) }),
      });
    }
  };
}

/** The engine looks in an error's details for a resource that exists despite the error. */
function partialState({ id, state, message }: NotReadyError): Metadata {
  const failed = new messages.ErrorResourceInitFailed()
    .setId(id)
    .setProperties(toStruct(state))
    .setReasonsList([message]);
  const detail = new any.Any();
  detail.pack(failed.serializeBinary(), "pulumirpc.ErrorResourceInitFailed");
  const described = new statusMessages.Status().setCode(status.UNKNOWN).setMessage(message).setDetailsList([detail]);
  const metadata = new Metadata();
  metadata.add("grpc-status-details-bin", Buffer.from(described.serializeBinary()));
  return metadata;
}
