#!/bin/sh
# The browser tests use a Chromium or Chrome on PATH. With none, install Debian's, else Playwright's.
# Debian's headless shell runs them in about a quarter less time, so CI installs it in any case.
others="chromium chromium-browser google-chrome google-chrome-stable chrome"
any_of() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}
any_of chromium-headless-shell && exit 0
[ -z "$CI" ] && any_of $others && exit 0
if [ -f /etc/debian_version ]; then
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq &&
    $as_root apt-get install -y -qq chromium-headless-shell >/dev/null && exit 0
fi
any_of $others || exec "$1" install chromium
