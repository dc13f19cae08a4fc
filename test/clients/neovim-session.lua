-- What a user does, in order. What they saw goes to seen.json.
local source, beside = arg[1], arg[2]
if beside then
  vim.opt.runtimepath:append(source)
  vim.cmd('runtime plugin/candor.lua')
  vim.lsp.config(beside, { cmd = { beside, '-data', vim.fn.tempname() }, filetypes = { 'java' }, root_markers = { '.git' } })
else
  vim.opt.packpath:append(vim.fs.joinpath(vim.fn.stdpath('data'), 'site'))
  vim.pack.add({ { src = source, name = 'candor' } }, { confirm = false, load = true })
end
vim.cmd('filetype on')
vim.lsp.enable({ 'candor', beside })

local function await(what, condition)
  assert(vim.wait(90000, condition, 10), 'timed out waiting for ' .. what)
end

local function diagnostic(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(each)
    return each.code == code
  end)
end

local seen = {}
vim.cmd.edit('Cursor.java')
await('debt', function()
  return diagnostic('debt/unmarked') ~= nil
end)

await('every server', function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == #arg
end)
seen.servers = vim.tbl_map(function(client)
  return client.name
end, vim.lsp.get_clients({ bufnr = 0 }))
table.sort(seen.servers)

vim.fn.search('hack')
vim.cmd('CandorExplain')
local function marks()
  return vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace('candor'), 0, -1, { details = true })
end
await('the heat map', function()
  return #marks() > 0
end)
seen.hot = {}
for _, mark in ipairs(marks()) do
  if mark[4].hl_group == 'CandorHot' then
    vim.list_extend(seen.hot, vim.api.nvim_buf_get_text(0, mark[2], mark[3], mark[4].end_row, mark[4].end_col, {}))
  end
end
vim.cmd('CandorClear')
seen.marks_left = #marks()

vim.cmd('%s/int dx/int cols/ | write')
await('the stale comment', function()
  return diagnostic('stale/param') ~= nil
end)
seen.message = diagnostic('stale/param').message

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title:find('`cols`') ~= nil
  end,
})
await('the fix', function()
  return diagnostic('stale/param') == nil
end)
vim.cmd.write()
vim.cmd('checkhealth candor')
seen.health = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
for _, client in ipairs(vim.lsp.get_clients()) do
  client:stop(true)
end
vim.fn.writefile({ vim.json.encode(seen) }, 'seen.json')
