# What a scheduled backup runs. Old backups are deleted only once the new one is whole.
set -eu
cd /backups
# A backup that was killed leaves its draft behind.
find . -maxdepth 1 -name '.croupier-*' -mmin +1440 -exec rm -r {} +
croupier backup --out "$(date -u +%Y-%m-%dT%H%M%SZ).db"
printf '%s\n' ????-??-??T??????Z.db | head -n "-$KEEP" | xargs -r rm -v
