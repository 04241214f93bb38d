import type { LabelSelector } from "../../api/generated/built-in.js";
import { isEmptySelector, matchesSelector } from "../../api/label-selector.js";
import type { Review } from "../plugin.js";

export interface Selectors {
  readonly objectSelector?: LabelSelector;
  readonly namespaceSelector?: LabelSelector;
}

const NAME_LABEL = "kubernetes.io/metadata.name";

/** The selector that turns the request away, if one does. */
export function failingSelector(
  { objectSelector, namespaceSelector }: Selectors,
  review: Review,
): keyof Selectors | undefined {
  if (objectSelector && !isEmptySelector(objectSelector) && !selectsObject(objectSelector, review))
    return "objectSelector";
  if (namespaceSelector && !isEmptySelector(namespaceSelector) && !selectsNamespace(namespaceSelector, review)) {
    return "namespaceSelector";
  }
  return undefined;
}

function selectsObject(selector: LabelSelector, { operation, object, oldObject }: Review): boolean {
  // The options of a CONNECT have no metadata, so not even `DoesNotExist` selects them.
  if (operation === "CONNECT") return false;
  return [object, oldObject].some((each) => each && matchesSelector(selector, each.metadata.labels));
}

function selectsNamespace(selector: LabelSelector, review: Review): boolean {
  if (review.resource.groupKind === "Namespace") {
    const judged = review.subresource === "" && review.object ? review.object : review.oldObject;
    return matchesSelector(selector, judged?.metadata.labels);
  }
  if (review.namespace === "") return true;

  // The name label is certain even of a Namespace that was only assumed, and often it alone decides.
  const { matchLabels = {}, matchExpressions = [] } = selector;
  const onName = matchExpressions.filter(({ key }) => key === NAME_LABEL);
  if ((matchLabels[NAME_LABEL] ?? review.namespace) !== review.namespace) return false;
  if (!matchesSelector({ matchExpressions: onName }, { [NAME_LABEL]: review.namespace })) return false;
  if (onName.length === matchExpressions.length && Object.keys(matchLabels).every((key) => key === NAME_LABEL))
    return true;
  return matchesSelector(selector, review.namespaceObject()?.metadata.labels);
}
