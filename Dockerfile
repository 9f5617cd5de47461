# Any image with Rust, a linker and a static libc will do. It builds for its own architecture,
# unless it is a cross-compiling image that sets CARGO_BUILD_TARGET.
ARG BUILDER=docker.io/library/rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
# Naming the target keeps the static flag away from procedural macros, which cannot be static.
RUN RUSTFLAGS="-C target-feature=+crt-static" cargo install --locked --path . --root /built \
        --target "${CARGO_BUILD_TARGET:-$(rustc --print host-tuple)}" \
    && mkdir /empty

FROM scratch
COPY --from=build /built/bin/dicelink /dicelink
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
# There is no VOLUME, because the next container would not get the unnamed one that it makes.
# Instead the server refuses to make a secret in DICELINK_VOLUME unless something is mounted there.
ENV DICELINK_LISTEN=0.0.0.0 DICELINK_SECRET_FILE=/data/secret DICELINK_VOLUME=/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/dicelink", "health"]
ENTRYPOINT ["/dicelink"]
