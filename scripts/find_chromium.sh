#!/bin/sh
# The browser tests use a Chromium or Chrome on PATH. With none, install Debian's, else Playwright's.
any_of() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}
from_debian() {
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  [ -f /etc/debian_version ] && $as_root apt-get update -qq &&
    $as_root apt-get install -y -qq "$1" >/dev/null
}
# Where it is there too, the headless shell runs most of them, in a quarter less time.
[ -z "$CI" ] || any_of chromium-headless-shell || from_debian chromium-headless-shell
any_of chromium chromium-browser google-chrome google-chrome-stable chrome ||
  from_debian chromium || exec "$1" install chromium
