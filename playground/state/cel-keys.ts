/** The fields of a policy whose values are CEL. */
export const CEL_KEYS: readonly string[] = ["expression", "messageExpression", "valueExpression"];
