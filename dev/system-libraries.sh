#!/usr/bin/env bash
# Checks for what Open3D and the interface build need from Debian or Ubuntu. Root gets it installed;
# anyone else gets the line that does it.
set -euo pipefail
command -v dpkg-query >/dev/null || exit 0
missing=()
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
