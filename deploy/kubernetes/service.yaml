apiVersion: v1
kind: Service
metadata:
  name: starturn
  labels: {app.kubernetes.io/name: starturn}
spec:
  selector: {app.kubernetes.io/name: starturn}
  ports:
    - {name: http, port: 80, targetPort: http}
