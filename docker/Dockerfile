# The dedicated server alone. Build from the top folder: docker build -f docker/Dockerfile .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev cmake ninja-build \
    pkg-config libenet-dev libmsgpack-dev libsodium-dev libjansson-dev libutf8proc-dev zlib1g-dev \
    libzstd-dev libsqlite3-dev
COPY . /source
WORKDIR /source
RUN cmake --preset server && cmake --build build/presets/server --target sheepdog-server

# Debian has no static ENet, so the image takes the shared libraries that the program names.
WORKDIR /image
RUN mkdir bin && mkdir -m 1777 data \
    && strip -o bin/sheepdog-server /source/build/presets/server/bin/sheepdog-server \
    && cp -r /source/build/presets/server/share . \
    && ldd bin/sheepdog-server | grep -o '/[^ ]*' | xargs cp --parents --dereference -t .

FROM scratch
COPY --from=build /image /
ENV PATH=/bin SHEEPDOG_DATA_DIR=/data
USER 7433:7433
VOLUME /data
EXPOSE 7433/udp
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["sheepdog-server", "status"]
ENTRYPOINT ["sheepdog-server"]
