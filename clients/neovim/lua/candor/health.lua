--- `:checkhealth candor`: this side's set-up, and then what `candor doctor` says.
local M = {}

---@param report string
local function relay(report)
  for line in vim.gsplit(report, '\n', { trimempty = true }) do
    local problem = line:match('^%s+Problem: (.*)')
    if problem then
      vim.health.error(problem)
    elseif line:match('^%s') then
      vim.health.info(vim.trim(line))
    else
      vim.health.start(line)
    end
  end
end

function M.check()
  vim.health.start('Neovim')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Candor needs Neovim 0.11 or later')
  end
  if vim.lsp.is_enabled and not vim.lsp.is_enabled('candor') then
    vim.health.warn('The server is not enabled', "Call vim.lsp.enable('candor')")
  end
  vim.health.info(('Running servers: %d'):format(#vim.lsp.get_clients({ name = 'candor' })))

  local command = vim.lsp.config.candor.cmd
  if type(command) ~= 'table' or vim.fn.executable(command[1]) == 0 then
    return vim.health.error('The executable is not found', 'Put `candor` on your PATH')
  end
  command = vim.deepcopy(command)
  command[1] = vim.fn.exepath(command[1])
  vim.health.ok('Found ' .. command[1])
  local doctor = vim.list_slice(command, 1, vim.fn.index(command, 'lsp'))
  table.insert(doctor, 'doctor')
  local result = vim.system(doctor, { text = true }):wait()
  relay(result.stdout)
  if result.code ~= 0 and result.stderr ~= '' then
    vim.health.error(result.stderr)
  end
end

return M
