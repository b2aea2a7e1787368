#!/bin/sh
# usage: sysroot.sh DEBIAN_ARCHITECTURE FOLDER
# Unpacks Debian's Criterion for another architecture, with the libraries that it needs, into
# FOLDER. It needs no root, and keeps apt's state apart from the host's.
set -eu
mkdir -p "$2"
sysroot=$(cd "$2" && pwd)
state=$sysroot/.apt
mkdir -p "$state/lists/partial" "$state/archives/partial"
: >"$state/status"
cat >"$state/conf" <<CONF
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Architectures;
APT::Architecture "$1";
APT::Architectures { "$1"; };
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
Dir::State "$state";
Dir::State::status "$state/status";
Dir::Cache "$state";
CONF
cd "$state/archives"
apt-get -qq -c "$state/conf" update
apt-get -qq -c "$state/conf" install --download-only --no-install-recommends libcriterion3
apt-get -qq -c "$state/conf" download libcriterion-dev
for package in *.deb; do
    dpkg -x "$package" "$sysroot"
done
rm -r "$state"
touch "$sysroot/complete"
