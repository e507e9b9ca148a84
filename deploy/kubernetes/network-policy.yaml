# Trusted proxies are usually the whole pod network, so only the ingress and Prometheus may reach a node.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: starturn
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: starturn}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {starturn-access: "true"}
      ports:
        - {port: http}
