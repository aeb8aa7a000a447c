#!/bin/sh
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL, which is removed afterwards.
exec node "$(dirname "$0")/with-postgres.js" "$@"
