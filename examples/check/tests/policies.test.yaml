# yaml-language-server: $schema=../../../schemas/policy-test.json
apiVersion: kadmit/v1
kind: PolicyTest
cluster: [../policies, ../mutating]
cases:
  - name: six replicas are too many
    object: { from: ../refused/cart.yaml, patch: { spec: { replicas: 6 } } }
    expect: { denied: { by: replica-limit, message: at most 5 } }

  - name: five are fine, and a team that is set stays
    object: { from: ../refused/cart.yaml, patch: { spec: { replicas: 5 } } }
    expect: { warnings: [], mutated: {} }

  - name: a Deployment with no team gets one, and its Pods a warning
    object: { from: ../manifests/web.yaml, kind: Deployment }
    expect:
      mutated: { metadata: { labels: { team: shop } } }
      warnings: [{ by: pinned-images }]

  - name: no policy is about Services
    object: { from: ../manifests/web.yaml, kind: Service }
    expect: unmatched
