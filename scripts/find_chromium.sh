#!/bin/sh
# The browser tests use a Chromium or Chrome on PATH. With none, install Debian's, else Playwright's.
for name in chromium chromium-browser google-chrome google-chrome-stable chrome; do
  command -v "$name" >/dev/null && exit 0
done
if [ -f /etc/debian_version ]; then
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq && $as_root apt-get install -y -qq chromium >/dev/null && exit 0
fi
exec "$1" install chromium
