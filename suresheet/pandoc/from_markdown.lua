-- Markdown and LaTeX math to Typst. The request is {macros, formulas, texts}; a text is {markdown, typed, split}.

local request = pandoc.json.decode(io.read("a"), false)
local no_files = {}

local function typst(blocks)
  return (pandoc.write(pandoc.Pandoc(blocks), "typst", { wrap_text = "none" }):gsub("\n+$", ""))
end

local function formula(tex)
  local ok, answer = pcall(function()
    local _, read = pandoc.log.silence(pandoc.read, request.macros .. "\n\\(" .. tex .. "\n\\)", "latex", {}, no_files)
    local inlines = #read.blocks == 1 and read.blocks[1].content or {}
    if #inlines ~= 1 or inlines[1].t ~= "Math" then error("unexpected text", 0) end
    local log, written = pandoc.log.silence(typst, read.blocks)
    if #log > 0 then error(pandoc.json.decode(pandoc.json.encode(log[1])).pretty, 0) end
    return written
  end)
  return ok and { typst = answer } or { problem = tostring(answer) }
end

-- Formulas were taken out before it was known what is code or an address. `typed` puts those back.
local function plainer(typed)
  local function restored(text) return (text:gsub("\xF3[\x80-\xBF][\x80-\xBF][\x80-\xBF]", typed)) end
  local function code(it) it.text = restored(it.text) return it end
  return {
    Code = code,
    CodeBlock = code,
    Link = function(it) it.target = restored(it.target) return it end,
    Header = function(it) return pandoc.Para(pandoc.Strong(it.content)) end,
    BlockQuote = function(it) return pandoc.RawBlock("typst", "#pad(left: 1em)[\n" .. typst(it.content) .. "\n]") end,
    HorizontalRule = function() return pandoc.RawBlock("typst", "#line(length: 100%, stroke: 0.04em)") end,
  }
end

local function cells(row)
  return pandoc.List(row.cells):map(function(cell) return typst(cell.contents) end)
end

-- A block that the page has a part of its own for.
local function part(block)
  if block.t == "CodeBlock" then
    return { kind = "code", texts = { block.text }, language = block.classes[1] or "" }
  elseif block.t == "Para" and #block.content == 1 and block.content[1].t == "Image" then
    return { kind = "image", texts = { block.content[1].src } }
  elseif block.t == "Table" then
    local head = block.head.rows[1]
    local texts = head and cells(head) or pandoc.List(block.colspecs):map(function() return "" end)
    for _, body in ipairs(block.bodies) do
      for _, row in ipairs(body.body) do texts:extend(cells(row)) end
    end
    return { kind = "table", texts = texts, aligns = pandoc.List(block.colspecs):map(function(it) return it[1] end) }
  end
end

local function text(it)
  local format = "commonmark-raw_html+pipe_tables+strikeout+east_asian_line_breaks"
  local parts, prose = pandoc.List(), pandoc.List()
  local function flush()
    if #prose > 0 then parts:insert({ kind = "text", texts = { typst(prose) } }) end
    prose = pandoc.List()
  end
  for _, block in ipairs(pandoc.read(it.markdown, format):walk(plainer(it.typed)).blocks) do
    local own = it.split and part(block)
    if own then flush() parts:insert(own) else prose:insert(block) end
  end
  flush()
  return parts
end

io.write(pandoc.json.encode({
  formulas = pandoc.List(request.formulas):map(formula),
  texts = pandoc.List(request.texts):map(text),
}))
