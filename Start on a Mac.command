#!/bin/sh
# Double-click this to start Pinochle Tutor. Closing its window stops it. It works on Linux too.
cd "$(dirname "$0")" || exit
PATH="$PATH:$HOME/.local/bin"

if command -v uv >/dev/null; then
    exec uv run start.py "$@"
fi
# Not plain python3: on a Mac that is an old one, or an offer to install the developer tools.
for python in python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c pass 2>/dev/null; then
        exec "$python" start.py "$@"
    fi
done

if [ "$(uname -sm)" = "Darwin x86_64" ]; then
    echo "Pinochle Tutor cannot run on a Mac with an Intel processor."
    echo "Run it on another computer with --tablet, and open the address shown in this Mac's browser."
    exit 1
fi
echo "Pinochle Tutor needs a free program called uv, which fetches everything else."
echo "To install it, open Terminal and paste this line:"
echo
echo "    curl -LsSf https://astral.sh/uv/install.sh | sh"
echo
echo "Then double-click this file again."
exit 1
