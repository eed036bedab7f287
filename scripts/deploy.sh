#!/usr/bin/env bash
# Publishes the page and the leaderboard on Cloudflare, on one origin. It is safe to run again.
# If SLITHERBLOOM_ADMIN_TOKEN is set, it becomes the Worker's admin token.
# --dry-run builds and checks the bundle, and needs no account.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/tools.sh

[ $# = 0 ] || [ "$*" = --dry-run ] || fail "Usage: scripts/deploy.sh [--dry-run]"
read -r token <<<"${SLITHERBLOOM_ADMIN_TOKEN:-}"
[ -z "$token" ] || [ ${#token} -ge 16 ] || fail "SLITHERBLOOM_ADMIN_TOKEN must have at least 16 characters."

need_node_packages
scripts/build.sh --worker
cd worker
if [ $# = 1 ]; then exec wrangler deploy --dry-run; fi

# names JS_PATH WRANGLER_ARGUMENT... prints the name of each item in one list of wrangler's JSON.
names() {
  local path=$1 json
  shift
  json=$(wrangler "$@" --json) || fail "$json"
  node -e "for (const item of JSON.parse(fs.readFileSync(0))$path) console.log(item.name)" <<<"$json"
}

[ -n "${CLOUDFLARE_API_TOKEN:-}" ] || wrangler whoami --json >/dev/null || wrangler login

database=$(sed -n 's/.*"database_name": "\([^"]*\)".*/\1/p' wrangler.jsonc)
existing=$(names '' d1 list)
grep -qxF "$database" <<<"$existing" || wrangler d1 create "$database" --update-config=false

wrangler d1 migrations list DB --remote # makes the table that the next line reads
applied=$(names '[0].results' d1 execute DB --remote --command 'SELECT name FROM migrations')
for migration in $applied; do
  [ -f "../internal/board/store/migrations/$migration" ] ||
    fail "The database is from a newer release: it has the migration $migration. Nothing was changed."
done
wrangler d1 migrations apply DB --remote </dev/null # with no terminal to ask, it goes ahead

wrangler deploy
if [ -n "$token" ]; then wrangler secret put SLITHERBLOOM_ADMIN_TOKEN <<<"$token"; fi
