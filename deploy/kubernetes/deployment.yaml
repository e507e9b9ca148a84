apiVersion: apps/v1
kind: Deployment
metadata:
  name: starturn
spec:
  replicas: 2
  minReadySeconds: 5
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: starturn}
  template:
    metadata:
      labels: {app.kubernetes.io/name: starturn}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise set STARTURN_PORT to tcp://…, which is one of the node's settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: starturn}
      containers:
        - name: starturn
          image: starturn
          args: [serve]
          ports:
            - {name: http, containerPort: 8000}
          env:
            - name: STARTURN_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: starturn, key: database-url}
            - name: STARTURN_REDIS_URL
              valueFrom:
                secretKeyRef: {name: starturn, key: redis-url}
            # No default is safe. Trust too few, and all clients share one address; too many, and they can
            # spoof theirs.
            - name: STARTURN_TRUSTED_PROXIES
              valueFrom:
                configMapKeyRef: {name: starturn, key: trusted-proxies}
            # The address that people open, for passkeys, OAuth and notices' links.
            - name: STARTURN_PUBLIC_URL
              valueFrom:
                configMapKeyRef: {name: starturn, key: public-url, optional: true}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            # One event loop uses one core. The rest is for its threads, so that it is never throttled.
            limits: {cpu: 1500m, memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          # A node listens before it migrates, and answers only afterwards.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # Not /readyz, because restarting a node does not help when the database is down.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 2
          lifecycle:
            # Keep serving briefly, because proxies take a moment to learn that a pod is stopping.
            preStop:
              exec:
                command: [sleep, "5"]
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
