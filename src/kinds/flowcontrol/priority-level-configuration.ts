import type {
  LimitedPriorityLevelConfiguration,
  PriorityLevelConfiguration,
  QueuingConfiguration,
} from "../../api/generated/built-in.js";
import { equalJson } from "../../api/json.js";
import type { Strategy } from "../strategy.js";
import type { Field } from "../toolkit/field.js";

/** Before v1beta3 the shares had another name. */
type Limited = LimitedPriorityLevelConfiguration & { assuredConcurrencyShares?: number };
type PriorityLevel = PriorityLevelConfiguration & { spec: { limited?: Limited } };

export const priorityLevelStrategy: Strategy<PriorityLevel> = {
  defaults({ apiVersion, spec: { exempt, limited } }, release) {
    if (exempt) {
      exempt.nominalConcurrencyShares ??= 0;
      exempt.lendablePercent ??= 0;
    }
    if (!limited) return;
    // Only v1 can tell no shares from an absent field.
    if (apiVersion.endsWith("/v1")) limited.nominalConcurrencyShares ??= 30;
    else if (apiVersion.endsWith("/v1beta3")) limited.nominalConcurrencyShares ||= 30;
    else limited.assuredConcurrencyShares ||= 30;
    if (release.has("priority-level-lending")) limited.lendablePercent ??= 0;
    const { queuing } = limited.limitResponse;
    if (!queuing) return;
    queuing.queues ||= 64;
    queuing.handSize ||= 8;
    queuing.queueLengthLimit ||= 50;
  },
  newStatus: () => ({}),
  generation: ["spec"],
  validate(level) {
    const { name } = level.value.metadata;
    const spec = level.at("spec");
    const { type, limited } = spec.value;
    spec
      .at("type")
      .must(() => (name === "exempt") === (type === "Exempt"), "must be 'Exempt' if and only if `name` is 'exempt'")
      .oneOf(["Exempt", "Limited"]);
    if (type === "Exempt") {
      spec.at("limited").absent("must be nil if the type is not Limited");
      spec.at("exempt").at("nominalConcurrencyShares").atLeast(0, NOT_NEGATIVE);
      spec.at("exempt").at("lendablePercent").between(0, 100);
    } else if (type === "Limited") {
      spec.at("exempt").absent("must be nil if the type is Limited");
      spec.at("limited").required("must not be empty when type is Limited").check(limitedLevel);
    }
    if (name === "exempt" && (type !== "Exempt" || limited)) {
      spec.invalid("spec of 'exempt' except the 'spec.exempt' field must equal the fixed value");
    }
    if (name === "catch-all" && !isCatchAll(spec.value)) spec.invalid("spec of 'catch-all' must equal the fixed value");
  },
};

const NOT_NEGATIVE = "must be a non-negative integer";
const MOST_QUEUES = 10_000_000;
/** A request's hash has this many bits, from which its hand of queues is dealt. */
const HASH_BITS = 60;

function isCatchAll({ type, limited, exempt }: PriorityLevel["spec"]): boolean {
  const { nominalConcurrencyShares, assuredConcurrencyShares, lendablePercent, ...rest }: Partial<Limited> =
    limited ?? {};
  const hasItsShares = (nominalConcurrencyShares ?? assuredConcurrencyShares) === 5 && !lendablePercent;
  return type === "Limited" && !exempt && hasItsShares && equalJson(rest, { limitResponse: { type: "Reject" } });
}

function limitedLevel(limited: Field<Limited>): void {
  for (const name of ["nominalConcurrencyShares", "assuredConcurrencyShares"] as const) {
    if (limited.release.has("zero-shares-allowed")) limited.at(name).atLeast(0, NOT_NEGATIVE);
    else limited.at(name).atLeast(1, "must be positive");
  }
  limited.at("lendablePercent").between(0, 100);
  limited.at("borrowingLimitPercent").atLeast(0, `if specified, ${NOT_NEGATIVE}`);
  const response = limited.at("limitResponse");
  const { value: type } = response.at("type").oneOf(["Queue", "Reject"]);
  if (type === "Reject") response.at("queuing").absent("must be nil if limited.limitResponse.type is not Limited");
  if (type === "Queue")
    response.at("queuing").required("must not be empty if limited.limitResponse.type is Limited").check(queuingSizes);
}

function queuingSizes(queuing: Field<QueuingConfiguration>): void {
  const { queues = 0, handSize = 0 } = queuing.value;
  queuing.at("queueLengthLimit").atLeast(1, "must be positive");
  queuing.at("queues").atLeast(1, "must be positive").atMost(MOST_QUEUES, `must not be greater than ${MOST_QUEUES}`);
  const hand = queuing.at("handSize");
  if (handSize < 1) hand.invalid("must be positive");
  else if (handSize > queues) hand.invalid(`should not be greater than queues (${queues})`);
  else if (Math.log2(queues) * handSize > HASH_BITS) {
    hand.invalid(
      `required entropy bits of deckSize ${queues} and handSize ${handSize} should not be greater than ${HASH_BITS}`,
    );
  }
}
