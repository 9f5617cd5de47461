# Two replicas of dicelink, for Kubernetes 1.30 or later. Build the Dockerfile, push the image, and
# put its name and your host name below. Then:
#
#   dicelink secret > secret    # back it up
#   kubectl create secret generic dicelink --from-file=secret --from-literal=old-secrets=
#   kubectl apply -f deploy/kubernetes.yaml
#
# The secrets are read at start-up: after changing them, `kubectl rollout restart deployment/dicelink`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dicelink
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: dicelink
  template:
    metadata:
      labels:
        app.kubernetes.io/name: dicelink
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: dicelink
          image: registry.example.com/dicelink:0.2.0
          env:
            - name: DICELINK_PUBLIC_URL
              value: https://dice.example.com
            - name: DICELINK_SECRET_FILE
              value: /secrets/secret
            - name: DICELINK_OLD_SECRETS_FILE
              value: /secrets/old-secrets
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 5
          lifecycle:
            # The ingress goes on sending moves to a pod for a moment after it is told to stop.
            preStop:
              sleep:
                seconds: 5
          resources:
            requests:
              cpu: 50m
              memory: 64Mi
            limits:
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: secrets
              mountPath: /secrets
              readOnly: true
      volumes:
        - name: secrets
          secret:
            secretName: dicelink
            defaultMode: 0440
---
apiVersion: v1
kind: Service
metadata:
  name: dicelink
spec:
  selector:
    app.kubernetes.io/name: dicelink
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dicelink
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: dicelink
---
# Keep your certificate in the Secret dicelink-tls. Have the controller send http to https, and turn its
# access log off: it would record game links.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: dicelink
spec:
  tls:
    - hosts: [dice.example.com]
      secretName: dicelink-tls
  rules:
    - host: dice.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: dicelink
                port:
                  name: http
