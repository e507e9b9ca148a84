apiVersion: v1
kind: Namespace
metadata:
  name: starturn
  labels:
    pod-security.kubernetes.io/enforce: restricted
