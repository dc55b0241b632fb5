-- Works in a project as a user would, and prints what Neovim has made of the server's answers.
dofile('init.lua')
local seen = {}

local function wait(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

--- The text under each diagnostic of a severity, once there are so many.
local function marked(count, severity)
  local function get()
    return vim.diagnostic.get(0, { severity = severity or vim.diagnostic.severity.ERROR })
  end
  wait(count .. ' diagnostics', function() return #get() == count end)
  return vim.tbl_map(function(d)
    return vim.trim(table.concat(vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {}), ' '))
  end, get())
end

local function ask(method)
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  return client:request_sync(method, vim.lsp.util.make_position_params(0, client.offset_encoding), 60000, 0).result
end

--- Runs a command that edits or leaves the buffer when its answer comes.
local function finish(what, command)
  local function state() return vim.api.nvim_get_current_buf() .. ' ' .. vim.b.changedtick end
  local before = state()
  command()
  wait(what, function() return state() ~= before end)
end

vim.cmd.edit('a.frag')
seen.opened = marked(2)
seen.faded = marked(1, vim.diagnostic.severity.HINT)

-- On Linux, Neovim does not report changes to files.
vim.fn.writefile({ '{ "defines": { "GAIN": "2.0" } }' }, 'tepui.config.json')
seen.configured = marked(1)

vim.fn.search('smoothstop')
finish('the fix', function() vim.lsp.buf.code_action({ apply = true }) end)
seen.fixed = marked(0)

vim.fn.search([[uv\.\zsx]])
seen.completion = vim.tbl_map(function(item) return item.label end, ask('textDocument/completion'))
vim.fn.search('uv', 'b')
seen.hover = ask('textDocument/hover').contents.value
finish('the rename', function() vim.lsp.buf.rename('place') end)
vim.cmd('silent wall')

vim.fn.search('tint()')
wait('tokens', function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos()[1].type
finish('the definition', vim.lsp.buf.definition)
seen.definition = vim.fn.expand('%:t') .. ' ' .. vim.fn.expand('<cword>')

vim.cmd.edit('a.frag')
vim.cmd([[silent %s/vec2 place/vec3 place/ | silent %s/tint() /vec4(1) / | silent g/#include/d]])
seen.unlinked = marked(1)

vim.cmd.edit('main.js')
seen.literal = marked(1)
io.write(vim.json.encode(seen))
