#!/bin/sh
# Firefox and WebKit, their drivers, and a screen for WebKit, which can't run without one.
missing=""
for program in firefox-esr WebKitWebDriver xvfb-run geckodriver; do
  command -v "$program" >/dev/null || missing="$missing $program"
done
[ -z "$missing" ] && exit 0
echo "Not found:$missing"
echo "On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth"
echo "geckodriver is on conda-forge, and at https://github.com/mozilla/geckodriver"
exit 1
