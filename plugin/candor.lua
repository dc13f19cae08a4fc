-- Neovim's plugin managers load the top of a repository, and the plugin is further down.
local top = vim.fs.dirname(vim.fs.dirname(debug.getinfo(1, 'S').source:sub(2)))
local plugin = vim.fs.joinpath(top, 'clients', 'neovim')
vim.opt.runtimepath:append(plugin)
dofile(vim.fs.joinpath(plugin, 'plugin', 'candor.lua'))
