# From the repository's root:
#   docker build -f deploy/Dockerfile -t errand .
#   docker build -f deploy/Dockerfile -t errand:converters --target converters .

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -buildvcs=false \
    -ldflags "-s -w -X errand/internal/cli.release=$VERSION" -o /errand ./cmd/errand

FROM debian:bookworm-slim AS base
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl tini \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 errand && useradd --uid 10001 --gid errand --home-dir /data --no-create-home errand \
    && install -d -o errand -g errand -m 0700 /data
ENV ERRAND_DATA=/data ERRAND_LISTEN=:8080 ERRAND_LOG_FORMAT=json
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD curl -fsS --noproxy '*' "http://127.0.0.1:${ERRAND_LISTEN##*:}/healthz" || exit 1
# tini reaps what a converter leaves behind.
ENTRYPOINT ["tini", "--", "errand"]
CMD ["serve"]

# LibreOffice writes the PDFs, since Docker's default profile keeps Chromium from making its sandbox.
FROM base AS converters
RUN apt-get update && apt-get install -y --no-install-recommends pandoc libreoffice-writer fonts-dejavu-core fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /errand /usr/local/bin/errand
USER 10001:10001

FROM base AS errand
COPY --from=build /errand /usr/local/bin/errand
USER 10001:10001
