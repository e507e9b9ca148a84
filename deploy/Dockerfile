# From the repository's root: docker build -f deploy/Dockerfile -t starturn:0.1.0 .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/starturn \
    && /opt/starturn/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim
RUN install -d -m 700 -o 10001 -g 10001 /data
COPY --from=build /opt/starturn /opt/starturn
ENV PATH=/opt/starturn/bin:$PATH \
    STARTURN_HOST=0.0.0.0 \
    STARTURN_DATA=/data
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import http.client, os, sys; node = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('STARTURN_PORT', 8000))); node.request('GET', '/readyz'); sys.exit(node.getresponse().status != 200)"]
ENTRYPOINT ["starturn"]
CMD ["serve"]
