#!/usr/bin/env bash
# Checks for what Open3D and the interface build need from Debian or Ubuntu. Root gets it installed;
# anyone else gets the line that does it.
set -euo pipefail
if ! command -v dpkg-query >/dev/null; then
  echo "Not Debian or Ubuntu: make sure of CMake, a C++ compiler, EGL, GL, OpenMP and libusb." >&2
  exit 0
fi
missing=()
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
python3 -c 'import os, sysconfig as s; os.stat(s.get_path("include") + "/Python.h")' 2>/dev/null ||
  missing+=(python3-dev)
for package in cmake g++ libegl1 libgl1 libgomp1 libusb-1.0-0; do
  dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep 'ok installed' >/dev/null ||
    command -v "$package" >/dev/null || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0
if [ "$(id -u)" -ne 0 ]; then
  echo "System packages are missing. Run: sudo apt-get install ${missing[*]}" >&2
  exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
