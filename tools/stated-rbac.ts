// How the bootstrap roles of a release without a server differ from those of the release before, by upstream's source.
import type { PolicyRule } from "../src/api/generated/built-in.js";
import type { Binding, RbacKind, Role } from "../src/cluster/rbac/rbac-objects.js";

export type RbacState = Record<RbacKind, (Role & Binding)[]>;

const rule = (group: string, resources: string, verbs: string): PolicyRule => ({
  verbs: verbs.split(" "),
  apiGroups: [group],
  resources: resources.split(" "),
});

function roleNamed(state: RbacState, name: string): Role {
  const role = [...state.ClusterRole, ...state.Role].find(({ metadata }) => metadata.name === name);
  if (role === undefined) throw new Error(`there is no bootstrap role ${name}`);
  return role;
}

function grant(state: RbacState, name: string, ...rules: PolicyRule[]): void {
  const role = roleNamed(state, name);
  role.rules = [...(role.rules ?? []), ...rules];
}

function revoke(state: RbacState, name: string, resource: string): void {
  const role = roleNamed(state, name);
  role.rules = role.rules
    ?.map((each) => ({ ...each, resources: each.resources?.filter((other) => other !== resource) }))
    .filter(({ resources }) => resources?.length !== 0);
}

/** A role, bound to the ServiceAccount of the same name in kube-system. */
function addController(state: RbacState, account: string, ...rules: PolicyRule[]): void {
  const name = `system:controller:${account}`;
  const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name };
  const subjects = [{ kind: "ServiceAccount", name: account, namespace: "kube-system" }];
  const labels = { "kubernetes.io/bootstrapping": "rbac-defaults" };
  for (const kind of ["ClusterRole", "ClusterRoleBinding"] as const) {
    state[kind].push({ metadata: { name, labels }, rules, roleRef, subjects });
  }
}

const EVENTS = "events.k8s.io";
const DEVICES = "resource.k8s.io";

export const STATED_RBAC: Readonly<Record<number, (state: RbacState) => void>> = {
  35(state) {
    grant(state, "system:aggregate-to-edit", rule(EVENTS, "events", "create delete deletecollection patch update"));
    grant(state, "system:aggregate-to-view", rule(EVENTS, "events", "get list watch"));
    grant(state, "system:node", rule(EVENTS, "events", "create patch update"));
    revoke(state, "system::leader-locking-kube-controller-manager", "configmaps");
    revoke(state, "system::leader-locking-kube-scheduler", "configmaps");
  },
  36(state) {
    addController(
      state,
      "device-taint-eviction-controller",
      rule("", "pods", "delete get list watch"),
      rule("", "pods/status", "patch update"),
      rule(DEVICES, "deviceclasses resourceclaims resourceslices", "get list watch"),
      ...["", EVENTS].map((group) => rule(group, "events", "create patch update")),
    );
    revoke(state, "system:controller:expand-controller", "services");
    revoke(state, "system:controller:persistent-volume-binder", "services");
    grant(state, "system:controller:pvc-protection-controller", rule("", "persistentvolumeclaims/status", "update"));
    const binding = rule(DEVICES, "resourceclaims/binding", "patch update");
    grant(state, "system:controller:resource-claim-controller", binding);
    grant(state, "system:kube-scheduler", binding, rule(DEVICES, "resourceclaims", "create delete"));
    grant(state, "system:monitoring", { verbs: ["get"], nonResourceURLs: ["/flagz", "/statusz"] });
  },
};
