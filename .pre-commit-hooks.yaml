- id: kadmit
  name: kadmit
  description: Checks the repository's manifests as a Kubernetes API server would.
  language: node
  entry: kadmit check
  # One file says too little: a policy, a patch or a values file changes what becomes of the others.
  args: [--render, --since, HEAD]
  pass_filenames: false
  files: \.(ya?ml|json|tpl)$
