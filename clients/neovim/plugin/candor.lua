vim.api.nvim_create_user_command('CandorExplain', function(command)
  require('candor').explain(command.fargs[1])
end, {
  nargs = '?',
  desc = 'Paint the words that make this comment stale, or read as debt',
  complete = function()
    return { 'integratedGradients', 'saliency', 'smoothGrad' }
  end,
})

vim.api.nvim_create_user_command('CandorClear', function()
  require('candor').clear(0)
end, { desc = "Remove Candor's heat map" })
