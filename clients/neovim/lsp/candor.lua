---@type vim.lsp.Config
return {
  cmd = { 'candor', 'lsp' },
  filetypes = { 'java' },
  root_markers = { '.candor.json', '.git' },
}
