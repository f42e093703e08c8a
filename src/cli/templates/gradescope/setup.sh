#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image in which every submission is marked.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"

if ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y curl ca-certificates
fi

# Ubuntu's own Node is too old.
version=v24.16.0
archive="node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"
for file in "$archive" SHASUMS256.txt; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" \
    "${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$version/$file"
done
grep " $archive\$" SHASUMS256.txt | sha256sum --check
mkdir -p node
tar -xzf "$archive" -C node --strip-components=1 --no-same-owner
rm "$archive" SHASUMS256.txt

export PATH="$PWD/node/bin:$PATH" STEPBOOK_CACHE="${STEPBOOK_CACHE:-$PWD/cache}"
npm install --ignore-scripts --no-audit --no-fund

# Makes the C++ header, and fails the build if the checks or a sandbox cannot load.
node --import ./src/node-loader.js src/cli/autograder.ts prepare
