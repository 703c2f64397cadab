#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
umask 022

find_python() {
    for name in python3 python3.13 python3.12 python3.11; do
        if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

if ! find_python >/dev/null; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y python3.11-venv || apt-get install -y python3-venv
fi
"$(find_python)" -m venv venv
venv/bin/python -m pip install --quiet -r requirements.txt
venv/bin/python -m compileall -q kit
chmod -R go=rX kit  # hand-ins run as another user
