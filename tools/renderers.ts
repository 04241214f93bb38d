import { installFromCondaForge } from "./control-plane/programs.js";

const PACKAGES = {
  "helm-4.2.0": "kubernetes-helm=4.2.0",
  "kustomize-5.8.1": "kustomize=5.8.1",
  "flux-2.8.8": "flux=2.8.8",
};

/** The folders that have `helm`, `kustomize` and `flux`. */
export async function renderers(): Promise<string[]> {
  const folders: string[] = [];
  for (const [name, spec] of Object.entries(PACKAGES)) folders.push(await installFromCondaForge(name, spec));
  return folders;
}
