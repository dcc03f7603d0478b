#!/bin/sh
# On Debian, as root: install Go Fish for the name given, with HTTPS and backups, under systemd.
# Run it again to upgrade. It keeps the settings that it finds.
set -eu
cd "$(dirname "$0")/.."

settings=/etc/gofish/gofish.toml
if [ "$(id -u)" != 0 ] || { [ $# != 1 ] && [ ! -e $settings ]; }; then
  echo "Run it like this: sudo $0 fish.example.org" >&2
  exit 2
fi

had_caddy=$(command -v caddy || true)
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq python3-venv caddy
# The package starts a Caddy of its own, on our ports. One that was here before may be in use.
[ -n "$had_caddy" ] || systemctl disable --now caddy

umask 022
id gofish >/dev/null 2>&1 || useradd --system --home-dir /var/lib/gofish gofish
python3 -m venv /opt/gofish
/opt/gofish/bin/pip install --quiet -c constraints.txt '.[postgres]'

if [ $# = 1 ]; then
  name=$(/opt/gofish/bin/python -c '
import sys
from gofish_server.support.settings import domain_name
try:
    print(domain_name(sys.argv[1]))
except ValueError as error:
    sys.exit(f"The name {error}.")' "$1")
  [ -e $settings ] || install -D -m 640 -g gofish config/gofish.production.toml $settings
  grep -q '^domain = ' $settings || echo "$settings has no domain, so that name is not used." >&2
  sed -i "s/^domain = .*/domain = \"$name\"/" $settings
fi

cat >/usr/local/bin/gofish <<'END'
#!/bin/sh
exec runuser -u gofish -- env GOFISH_CONFIG=/etc/gofish/gofish.toml /opt/gofish/bin/gofish "$@"
END
chmod 755 /usr/local/bin/gofish

install -m 644 config/gofish.service /etc/systemd/system/
systemctl daemon-reload
systemctl enable gofish
systemctl restart gofish

for _ in $(seq 20); do
  sleep 3 # A start that fails has done so by then.
  if systemctl is-active --quiet gofish && /usr/local/bin/gofish players host --if-needed 2>/dev/null; then
    echo "Go Fish is installed. To check it, run: sudo gofish doctor"
    exit
  fi
done
echo "Go Fish has not started. To see why, run: journalctl -u gofish" >&2
exit 1
