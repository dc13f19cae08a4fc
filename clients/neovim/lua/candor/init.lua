--- Paints the answer to `candor/attributions` on the comment.
local M = {}

local namespace = vim.api.nvim_create_namespace('candor')

--- By the share of the strongest score that a word needs.
local HEAT = {
  { least = 0.7, group = 'CandorHot', look = { bg = '#c62828', fg = '#ffffff', ctermbg = 1, ctermfg = 15 } },
  { least = 0.35, group = 'CandorWarm', look = { bg = '#f59e0b', fg = '#000000', ctermbg = 208, ctermfg = 0 } },
  { least = 0.1, group = 'CandorMild', look = { bg = '#fde68a', fg = '#000000', ctermbg = 229, ctermfg = 0 } },
}

---@param buffer integer
function M.clear(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
end

---@param buffer integer
---@param position lsp.Position
---@return integer
local function byte_column(buffer, position)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, true)[1]
  return vim.str_byteindex(line, 'utf-16', position.character, false)
end

---@param buffer integer
---@param tokens { range: lsp.Range|vim.NIL, score: number }[]
local function paint(buffer, tokens)
  local strongest = 0
  for _, token in ipairs(tokens) do
    strongest = math.max(strongest, token.score)
  end
  for _, heat in ipairs(HEAT) do
    vim.api.nvim_set_hl(0, heat.group, vim.tbl_extend('keep', { default = true }, heat.look))
  end
  for _, token in ipairs(tokens) do
    local heat = vim.iter(HEAT):find(function(each)
      return token.score > 0 and token.score >= each.least * strongest
    end)
    -- Deleted code has no range.
    if heat and type(token.range) == 'table' then
      local from, to = token.range.start, token.range['end']
      vim.api.nvim_buf_set_extmark(buffer, namespace, from.line, byte_column(buffer, from), {
        end_row = to.line,
        end_col = byte_column(buffer, to),
        hl_group = heat.group,
      })
    end
  end
  vim.api.nvim_create_autocmd({ 'TextChanged', 'TextChangedI' }, {
    buffer = buffer,
    once = true,
    callback = function()
      M.clear(buffer)
    end,
  })
end

--- Explains the comment under the cursor. The colours stay until the buffer changes.
---@param method? 'integratedGradients'|'saliency'|'smoothGrad'
function M.explain(method)
  local buffer = vim.api.nvim_get_current_buf()
  local client = vim.lsp.get_clients({ name = 'candor', bufnr = buffer })[1]
  if not client then
    return vim.notify('Candor is not attached to this buffer', vim.log.levels.WARN)
  end
  local params = vim.lsp.util.make_position_params(0, 'utf-16')
  params.method = method
  local tick = vim.b[buffer].changedtick
  client:request('candor/attributions', params, function(failure, result)
    if not vim.api.nvim_buf_is_loaded(buffer) or vim.b[buffer].changedtick ~= tick then
      return
    end
    M.clear(buffer)
    if failure then
      vim.notify('Candor: ' .. failure.message, vim.log.levels.ERROR)
    elseif not result then
      vim.notify('Candor: there is no comment with prose here')
    else
      paint(buffer, result.tokens)
      local percent = math.min(99, 100 * result.probability + 0.5)
      vim.notify(('Candor: %s, by the model: %d%%'):format(result.kind, percent))
    end
  end, buffer)
end

return M
