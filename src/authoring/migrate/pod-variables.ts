// The views of a request that the written policies share.
import { APP_ARMOR_PREFIX, SECCOMP_CONTAINER_PREFIX, SECCOMP_POD_KEY } from "../../api/security-profiles.js";

export type Variable = { name: string; expression: string };

/** The name of the profile in `owner.field`, as an annotation spells it, and else `otherwise`. */
function profileIn(owner: string, field: string, otherwise: string): string {
  const profile = `${owner}.${field}`;
  return `!has(${profile}) ? ${otherwise}
  : ${profile}.type == 'Localhost' ? 'localhost/' + ${profile}.?localhostProfile.orValue('')
  : ${profile}.type == 'RuntimeDefault' ? 'runtime/default' : 'unconfined'`;
}

const withSlash = "v.hostPath.path + (v.hostPath.path.endsWith('/') ? '' : '/')";
const pathsOf = (list: string): string =>
  `object.spec.?${list}.orValue([]).transformList(i, c, '/spec/${list}/' + string(i))`;

/** Each uses only those above it. */
const SHARED: Readonly<Record<string, string>> = {
  subjects: `// Whoever makes the request, and the Pod's service account.
['User ' + request.userInfo.?username.orValue('')] +
request.userInfo.?groups.orValue([]).map(g, 'Group ' + g) +
(!has(object.spec.serviceAccountName) ? [] : [
  'User system:serviceaccount:' + request.namespace + ':' + object.spec.serviceAccountName,
  'Group system:serviceaccounts:' + request.namespace,
  'Group system:serviceaccounts'
])`,
  grantees: `// A grant is written 'NAMESPACE: SUBJECT', with * for every namespace.
variables.subjects.map(s, '*: ' + s) + variables.subjects.map(s, request.namespace + ': ' + s)`,
  annotations: "object.metadata.?annotations.orValue({})",
  pod: "object.spec.?securityContext.orValue({})",
  containers: `object.spec.?initContainers.orValue([]) + object.spec.?containers.orValue([]) +
object.spec.?ephemeralContainers.orValue([])`,
  contexts: "variables.containers.map(c, c.?securityContext.orValue({}))",
  paths: ["initContainers", "containers", "ephemeralContainers"].map(pathsOf).join(" +\n"),
  volumes: "object.spec.?volumes.orValue([])",
  volumeTypes: `// The service account's token was once a Secret, so it has a type of its own here.
variables.volumes.map(v, has(v.projected) && v.projected.?sources.orValue([]).all(s,
    has(s.serviceAccountToken)
      ? s.serviceAccountToken.path == 'token' && !has(s.serviceAccountToken.audience)
      : has(s.configMap) ? s.configMap.?name.orValue('') == 'kube-root-ca.crt'
      : has(s.downwardAPI) && s.downwardAPI.?items.orValue([]).all(i, i.path == 'namespace' &&
          i.?fieldRef.?fieldPath.orValue('') == 'metadata.namespace'))
  ? 'token' : v.filter(key, key != 'name')[0])`,
  hostPaths: `variables.volumes.map(v, has(v.hostPath), ${withSlash})`,
  writtenHostPaths: `variables.volumes.map(v, has(v.hostPath) && variables.containers.exists(c,
    c.?volumeMounts.orValue([]).exists(m, m.name == v.name && !m.?readOnly.orValue(false))),
  ${withSlash})`,
  hostPorts: "variables.containers.map(c, c.?ports.orValue([]).map(p, has(p.hostPort), p.hostPort))",
  sysctls: "variables.pod.?sysctls.orValue([]).map(s, s.name)",
  runAsUsers: "variables.contexts.map(c, c.?runAsUser.or(variables.pod.?runAsUser)).map(id, id.hasValue(), id.value())",
  runAsGroups:
    "variables.contexts.map(c, c.?runAsGroup.or(variables.pod.?runAsGroup)).map(id, id.hasValue(), id.value())",
  seLinux: "([variables.pod] + variables.contexts).map(c, has(c.seLinuxOptions), c.seLinuxOptions)",
  podSeccomp: profileIn("variables.pod", "seccompProfile", `variables.annotations[?'${SECCOMP_POD_KEY}'].orValue('')`),
  seccomp: `// The profiles of the Pod and of each container; '' where there is none.
[variables.podSeccomp] + variables.contexts.transformList(i, c, ${profileIn(
    "c",
    "seccompProfile",
    `variables.annotations[\n      ?('${SECCOMP_CONTAINER_PREFIX}' + variables.containers[i].name)\n    ].orValue(variables.podSeccomp)`,
  )})`,
  podAppArmor: profileIn("variables.pod", "appArmorProfile", "''"),
  appArmor: `// The profile of each container; '' where there is none.
variables.contexts.transformList(i, c, ${profileIn(
    "c",
    "appArmorProfile",
    `variables.annotations[\n      ?('${APP_ARMOR_PREFIX}' + variables.containers[i].name)\n    ].orValue(variables.podAppArmor)`,
  )})`,
};

/** The shared variables that the expressions need, directly or not. */
export function variablesFor(expressions: readonly string[]): Variable[] {
  const needed: Variable[] = [];
  let text = expressions.join("\n");
  for (const [name, expression] of Object.entries(SHARED).toReversed()) {
    if (!new RegExp(`variables\\.${name}\\b`).test(text)) continue;
    needed.unshift({ name, expression });
    text += `\n${expression}`;
  }
  return needed;
}
