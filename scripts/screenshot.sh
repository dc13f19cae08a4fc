#!/usr/bin/env bash
# Makes docs/neovim.png from the example, in a real terminal. After `npm run build`, it needs Neovim
# and Debian's xvfb, xauth, xterm, imagemagick and fonts-dejavu-core.
set -euo pipefail
top=$(cd "$(dirname "$0")/.." && pwd)
[ -n "${INSIDE:-}" ] || INSIDE=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' "$0"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$top/examples/before/RetryQueue.java" .
git init -q && git add . && git -c user.name=example -c user.email=example@example.invalid commit -qm Before
cp "$top/examples/after/RetryQueue.java" .
ln -s "$top/dist/candor.js" candor

cat >init.lua <<LUA
vim.opt.runtimepath:append('$top/clients/neovim')
vim.lsp.enable('candor')
vim.diagnostic.config({ virtual_lines = true })
vim.o.number, vim.o.termguicolors, vim.o.background, vim.o.more = true, true, 'dark', false
LUA
export PATH="$work:$PATH" LANG=C.UTF-8
xterm -fa 'DejaVu Sans Mono' -fs 11 -b 0 -bw 0 -geometry 112x47+0+0 -e \
  nvim --clean -n -u init.lua --listen "$work/socket" RetryQueue.java &

press() {
  sleep "$1"
  nvim --server "$work/socket" --remote-send "$2"
}
press 6 '/workaround<CR>:CandorExplain<CR>'
press 2 ':nohlsearch<CR>gg/@param millis<CR>:nohlsearch<CR>gra'
sleep 3
import -window root -trim +repage -strip -depth 8 "$top/docs/neovim.png"
kill %1
