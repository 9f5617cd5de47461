#!/bin/bash
# Builds the Dockerfile with buildah, sees it refuse to start with no volume, plays a turn against it,
# and opens that game again in a new container. It needs root, but no container engine and no image
# registry: this machine's own tools, mounted into an empty image, stand in for the builder.
#
#   scripts/check-image.sh [amd64|arm64]
#
# For another architecture than this machine's it needs Debian's cross gcc, qemu-user-static, and
# that target's standard library in the `rustc` on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

native=$(dpkg --print-architecture)
arch=${1:-$native}
case $arch in
    amd64) cpu=x86_64 ;;
    arm64) cpu=aarch64 ;;
    *) echo "usage: $0 [amd64|arm64]" >&2; exit 2 ;;
esac

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; wait; rm -rf --one-file-system "$work"' EXIT
export BUILDAH_ISOLATION=chroot
buildah=(buildah --storage-driver vfs --root "$work/images" --runroot "$work/run")

fail() {
    echo "not ok: $1" >&2
    exit 1
}

build_image() {
    local builder root toolchain cache=$PWD/target/image
    toolchain=$(rustc --print sysroot)
    builder=$("${buildah[@]}" from scratch)
    root=$("${buildah[@]}" mount "$builder")
    mkdir -p "$root/tmp" "$cache"
    ln -s usr/bin usr/lib usr/lib64 "$root"
    "${buildah[@]}" config --arch "$arch" --env PATH=/rust/bin:/usr/bin --env CARGO_HOME=/cargo \
        --env CARGO_NET_OFFLINE=true --env CARGO_TARGET_DIR=/cache "$builder"
    if [ "$arch" != "$native" ]; then
        "${buildah[@]}" config --env "CARGO_BUILD_TARGET=$cpu-unknown-linux-gnu" \
            --env "CARGO_TARGET_${cpu^^}_UNKNOWN_LINUX_GNU_LINKER=$cpu-linux-gnu-gcc" "$builder"
    fi
    "${buildah[@]}" commit --quiet "$builder" stand-in

    cargo fetch --locked
    # The OCI format has no health check.
    "${buildah[@]}" build --pull-never --format docker --arch "$arch" --tag dicelink \
        --build-arg BUILDER=localhost/stand-in \
        --volume /usr:/usr:ro --volume /etc/alternatives:/etc/alternatives:ro \
        --volume "$toolchain:/rust:ro" --volume "$cache:/cache" \
        --volume "${CARGO_HOME:-$HOME/.cargo}/registry:/cargo/registry:ro" .
}

# Leaves in `dicelink` the command that runs the binary in a new container, as the image's user.
# The arguments are further options of `buildah run`.
create_container() {
    container=$("${buildah[@]}" from --pull-never --arch "$arch" dicelink)
    dicelink=("${buildah[@]}" run --cap-drop all "$@")
    emulator=()
    if [ "$arch" != "$native" ]; then
        dicelink+=(--volume "$(command -v "qemu-$cpu-static"):/qemu:ro")
        emulator=(/qemu)
    fi
}

in_container() {
    local port=$1
    shift
    "${dicelink[@]}" --env DICELINK_LISTEN=127.0.0.1 --env "PORT=$port" "$container" -- "${emulator[@]}" /dicelink "$@"
}

start() {
    create_container --volume "$work/data:/data"
    : > "$work/out"
    in_container 0 > "$work/out" &
    runner=$!
    for _ in {1..300}; do
        address=$(sed -n 's|^Play at http://\(.*\)/$|\1|p' "$work/out")
        [ -z "$address" ] || break
        sleep 0.1
    done
    server=$(last_descendant "$runner")
    [ -n "$address" ] || fail "the server did not start"
    in_container "${address##*:}" health || fail "the health check failed"
}

# buildah runs the server below several processes of its own.
last_descendant() {
    local child
    if child=$(pgrep --newest --parent "$1"); then last_descendant "$child"; else echo "$1"; fi
}

stop() {
    kill -TERM "$server"
    server=
    wait "$runner" || fail "the server did not exit with 0"
    "${buildah[@]}" rm "$container" > /dev/null
}

# Posts a form, and prints the path that it leads to.
post() {
    curl --fail --silent --show-error --noproxy '*' --write-out '%header{location}' --data "$2" "http://$address$1"
}

get() {
    curl --fail --silent --show-error --noproxy '*' "http://$address$1"
}

build_image
root=$("${buildah[@]}" mount "$("${buildah[@]}" from --pull-never --arch "$arch" dicelink)")
bytes=$(du --summarize --bytes "$root" | cut -f1)
[ "$bytes" -le 15000000 ] || fail "the image has $bytes bytes"
# As an engine fills a new volume.
cp --archive "$root/data" "$work/data"

create_container
dicelink=(timeout 30 "${dicelink[@]}")
refusal=$(in_container 0 2>&1) && fail "the server started with no volume and no secret"
[[ $refusal == *"Mount a volume"*"set DICELINK_SECRET"* ]] || fail "with no volume, the server said: $refusal"

start
rolled=$(post "$(post /new game=practice)" move=roll)
dice=$(get "$rolled" | grep -o 'data-face="[1-6]"' | tr -dc 1-6)
sum=$((${dice:0:1} + ${dice:1:1} + ${dice:2:1} + ${dice:3:1} + ${dice:4:1}))
scored=$(post "$rolled" move=chance)
[ "$(stat --format '%u %a' "$work/data/secret")" = "65532 600" ] || fail "the secret is not the user's alone"
stop

start
[[ $(get "$scored") == *"data-total=\"$sum\""* ]] || fail "the game did not survive its container"
stop
echo "ok: $arch, $bytes bytes; $dice scored $sum, and still does in a new container"
