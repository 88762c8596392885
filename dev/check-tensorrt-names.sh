#!/usr/bin/env bash
# Compares the tests' stand-in for TensorRT with NVIDIA's own Python bindings, without a GPU.
#   dev/check-tensorrt-names.sh [VERSION...]
# The bindings are a few megabytes and link against gigabytes of libraries. Their signatures can be
# read without calling those, so an empty library takes their place. Needs x86-64 and a C compiler.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- 10.3.0 10.16.1.11 11.0.0.114 11.4.0.106
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for version in "$@"; do
  folder=$scratch/$version
  .venv/bin/python -m pip install --quiet --no-deps --target "$folder" \
    "tensorrt-cu12-bindings==$version"
  nm --dynamic --undefined-only "$folder/tensorrt_bindings/tensorrt.so" |
    awk '$1 == "U" && $2 !~ /@|^_?Py/ && $2 ~ /[A-Z]/ { print "void *" $2 "(void) { return 0; }" }' \
      > "$folder/empty.c"
  for library in nvinfer nvinfer_plugin nvonnxparser; do
    cc -shared -fPIC "$folder/empty.c" -o "$folder/lib$library.so.${version%%.*}"
  done
  LD_LIBRARY_PATH=$folder PYTHONPATH=$folder:test \
    .venv/bin/python -m support.tensorrt.names tensorrt_bindings
done
