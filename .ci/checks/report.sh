#!/usr/bin/env bash
# Grades made-up classes, then uses their reports and feedback pages in headless Chromium.
set -euo pipefail

if ! command -v chromium >/dev/null || ! command -v npm >/dev/null; then
  apt-get update -qq
  command -v chromium >/dev/null || apt-get install -y -qq chromium >/dev/null
  command -v npm >/dev/null || apt-get install -y -qq npm >/dev/null
fi
tools=$PWD/target/browser
[[ -d $tools/node_modules/playwright-core ]] ||
  npm install --silent --no-audit --no-fund --prefix "$tools" playwright-core@1.66.1

CHROMIUM=$(command -v chromium) NODE_PATH=$tools/node_modules node --test .ci/checks/report/browser.test.cjs
