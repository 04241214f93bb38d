import { type FieldPath, formatFieldError } from "../api/field-error.js";
import type { Service } from "../api/generated/built-in.js";
import type { Json } from "../api/json.js";
import type { KubeObject, Manifest, Source } from "../api/manifest.js";
import type { Refusal } from "../api/refusal.js";
import type { AdmissionRequest } from "../api/request.js";
import type { AdmissionResult, Finding } from "../api/result.js";
import type { Write } from "../apply/write.js";
import { writtenPath } from "../apply/written-path.js";
import { readBack } from "../kinds/lifecycle.js";
import type { Kind } from "../schema/kind.js";
import { Chain } from "./chain.js";
import { endpointOf, subjectOf } from "./endpoint.js";
import { openReview } from "./open-review.js";
import { RequestReview, type Server } from "./request-review.js";
import { settledNotes } from "./unmodelled/assumptions.js";
import { deliveredWarnings } from "./warnings.js";

/** Where a request's object is written. */
export interface Origin {
  readonly source: Source | undefined;
  locate(path: FieldPath): Source | undefined;
  textOf?(line: number): string | undefined;
}

export interface Outcome {
  readonly result: AdmissionResult;
  /** Absent if the request could not be decoded. */
  readonly review?: RequestReview;
  /** The object as validating admission saw it, if it is a valid one. */
  readonly prepared?: KubeObject;
  /** Where the fields of that object are written. */
  readonly origin?: Origin;
}

/** The origin of an object that was made from `written`, whose own is `origin`. */
export function derivedOrigin(
  origin: Origin,
  kind: Kind,
  written: Json | undefined,
  derived: () => Json | undefined,
): Origin {
  return { ...origin, locate: (path) => origin.locate(writtenPath(kind.schema, derived(), written, path)) };
}

/** The way of one request, from its manifest to the server's answer. `write` is how kubectl would have sent it. */
export function admit(
  server: Server,
  request: AdmissionRequest,
  origin: Origin,
  withObject: boolean,
  write?: Write,
): Outcome {
  return conclude(begin(server, request, origin, write), withObject);
}

/** A request that was decoded, and has no answer yet. */
export interface Underway {
  readonly server: Server;
  readonly request: AdmissionRequest;
  readonly subject: Manifest;
  readonly origin: Origin;
  /** Of the object as it is mutated. */
  readonly mutated: Origin;
  readonly chain: Chain;
}

export function begin(server: Server, request: AdmissionRequest, origin: Origin, write?: Write): Underway | Outcome {
  const subject = subjectOf(request);
  const endpoint = endpointOf(request, subject, server.store);
  const review = endpoint.refusal ? endpoint.refusal : openReview(server, endpoint, request, subject, write);
  if (!(review instanceof RequestReview)) {
    const named = endpoint.refusal
      ? undefined
      : endpoint.resource.namespaced
        ? request.namespace || server.namespace
        : "";
    const namespace = named === "" ? "" : (textOf(subject.metadata?.namespace) ?? named ?? "");
    const result = resultOf(subject, request, origin, namespace, textOf(subject.metadata?.name) ?? "", review);
    result.findings = findingsOf("Decoding", review, origin);
    // The endpoint warns of its version before the body is read.
    if (!endpoint.refusal && endpoint.deprecation) result.warnings = deliveredWarnings([endpoint.deprecation]);
    server.observer?.finished?.(result);
    return { result };
  }

  const mutated = derivedOrigin(origin, review.kind, subject, () => review.object);
  const chain = new Chain(review, server.plugins, (step, refused) => findingsOf(step, refused, mutated));
  return { server, request, subject, origin, mutated, chain };
}

export function conclude(begun: Underway | Outcome, withObject: boolean): Outcome {
  if ("result" in begun) return begun;
  const { server, request, subject, origin, mutated, chain } = begun;
  const { review } = chain;
  const refusal = chain.finish();
  const { kind, resource, object, findings } = review;
  const result = resultOf(subject, request, origin, resource.namespaced ? review.namespace : "", review.name, refusal);
  result.warnings = deliveredWarnings(review.warnings);
  result.findings = findings;
  result.notes = settledNotes(review);
  if (withObject && object && !refusal) {
    result.object = kind === resource ? readBack(kind, object, server.store.release, server.store.catalog) : object;
  }
  if (object && !refusal && kind.groupKind === "Service" && server.billing.as === "change") {
    server.services?.add(object as Service, review.operation === "UPDATE");
  }
  server.observer?.finished?.(result);
  const isValid = !refusal || findings.every(({ plugin }) => plugin !== "Validation");
  return { result, review, prepared: isValid ? object : undefined, origin: mutated };
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function resultOf(
  { apiVersion, kind }: Manifest,
  request: AdmissionRequest,
  { source }: Origin,
  namespace: string,
  name: string,
  refusal: Refusal | undefined,
): AdmissionResult {
  return {
    source,
    apiVersion,
    kind,
    namespace: namespace || undefined,
    name,
    operation: request.operation ?? "CREATE",
    allowed: !refusal,
    code: refusal?.code,
    reason: refusal?.reason,
    message: refusal?.message,
    warnings: [],
    findings: [],
    notes: [],
  };
}

const LONGEST_QUOTED_LINE = 200;

function findingsOf(plugin: string, { message, causes }: Refusal, origin: Origin): Finding[] {
  if (!causes?.length) return [{ action: "deny", plugin, message }];
  return causes.map((cause) => {
    const source = origin.locate(cause.realPath ?? cause.path);
    const text = source && origin.textOf?.(source.line);
    const sourceText = text !== undefined && text.length <= LONGEST_QUOTED_LINE ? text : undefined;
    return { action: "deny", plugin, message: formatFieldError(cause), source, sourceText };
  });
}
