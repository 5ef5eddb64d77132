#!/bin/sh
# Some tests start their own PostgreSQL and nginx. Install Debian's if they are missing.
wanted=
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || wanted=postgresql
command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || wanted="$wanted nginx-light"
command -v openssl >/dev/null || wanted="$wanted openssl"
[ -z "$wanted" ] && exit 0
if [ -f /etc/debian_version ]; then
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive RUNLEVEL=1 apt-get install -y -qq $wanted >/dev/null &&
    exit 0
fi
echo "Not installed, so their tests will be skipped: $wanted"
[ -z "$CI" ]
