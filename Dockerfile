FROM python:3.11-slim AS build
WORKDIR /src
COPY scripts/requirements.txt scripts/
RUN python -m venv /opt/tableside \
 && /opt/tableside/bin/pip install --no-cache-dir --requirement scripts/requirements.txt
COPY . .
# `--build-arg EXTRAS='[postgres]'` adds the PostgreSQL driver.
ARG EXTRAS=""
RUN /opt/tableside/bin/pip install --no-cache-dir --constraint scripts/requirements-dev.txt ".${EXTRAS}"

FROM python:3.11-slim
COPY --from=build /opt/tableside /opt/tableside
RUN useradd --uid 10001 --no-create-home tableside && install -d -o tableside -m 700 /data
USER tableside
ENV PATH=/opt/tableside/bin:$PATH TABLESIDE_HOST=0.0.0.0 TABLESIDE_PORT=8000 TABLESIDE_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"TABLESIDE_PORT\"]}/healthz')"]
CMD ["tableside", "serve"]
