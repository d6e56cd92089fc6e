-- Typst markup to LaTeX. The request is {prelude, texts, separator}.

local request = pandoc.json.decode(io.read("a"), false)
local no_files = {}
local LONG_WORD = 20

local function raw(tex) return pandoc.RawInline("latex", tex) end

local function latex(blocks)
  return (pandoc.write(pandoc.Pandoc(blocks), "latex-smart", { wrap_text = "preserve" }):gsub("\n+$", ""))
end

-- A long word or address may break if it has to.
local function breakable(text, make)
  if not text:find(("[!-~]"):rep(LONG_WORD)) or text:find("\xF3") then return nil end
  local pieces = pandoc.Inlines({})
  for at = 1, pandoc.text.len(text), 4 do
    pieces:extend({ make(pandoc.text.sub(text, at, at + 3)), raw("\\ssbreak{}") })
  end
  return pieces
end

-- The LaTeX for these is a box, so each word gets its own and lines can still break.
local function by_word(command)
  return function(it)
    local function boxed(inline) return { raw(command .. "{"), inline, raw("}\\allowbreak{}") } end
    return it.content:walk({
      Space = function() return boxed(raw("\\ ")) end,
      Math = boxed,
      Code = boxed,
      Str = function(word)
        local pieces = pandoc.Inlines({})
        for run, stand_in in word.text:gmatch("([^\xF3\xF4]*)([\xF3\xF4]?[\x80-\xBF]*)") do
          for piece in run:gmatch("[^\xE3-\xE9]*[\xE3-\xE9]?[\x80-\xBF]*") do
            if piece ~= "" then pieces:extend(boxed(pandoc.Str(piece))) end
          end
          pieces:insert(pandoc.Str(stand_in))
        end
        return pieces
      end,
    })
  end
end

-- pandoc's own longtable works in neither a box nor a column.
local function tabular(it)
  local aligns = pandoc.List(it.colspecs):map(function(spec) return spec[1] == "AlignCenter" and "c" or "l" end)
  local lines = pandoc.List({ "\\begin{sstable}{" .. table.concat(aligns) .. "}" })
  local function add(command, rows)
    for _, row in ipairs(rows) do
      local cells = pandoc.List(row.cells):map(function(cell)
        if cell.col_span > 1 or cell.row_span > 1 then error("a cell spans several rows or columns", 0) end
        return "{" .. latex(cell.contents) .. "}"
      end)
      lines:insert(command .. "{" .. table.concat(cells) .. "}")
    end
  end
  add("\\ssheader", it.head.rows)
  for _, body in ipairs(it.bodies) do add("\\ssrow", body.body) end
  add("\\ssrow", it.foot.rows)
  lines:insert("\\end{sstable}")
  return { pandoc.RawBlock("latex", table.concat(lines, "\n")), pandoc.Div(it.caption.long) }
end

local function listing(it)
  local lines = pandoc.List({ "\\begin{sslisting}" })
  for line in (it.text .. "\n"):gmatch("(.-)\n") do
    lines:insert("\\ssline{" .. latex({ pandoc.Plain(pandoc.Code(line)) }) .. "}")
  end
  return pandoc.RawBlock("latex", table.concat(lines, "\n") .. "\n\\end{sslisting}")
end

local function centred(blocks)
  return { pandoc.RawBlock("latex", "{\\centering"), pandoc.Div(blocks), pandoc.RawBlock("latex", "\\par}") }
end

local for_boxes = {
  Str = function(it) return breakable(it.text, pandoc.Str) end,
  Code = function(it) return breakable(it.text, pandoc.Code) or pandoc.Code(it.text) end,
  Link = function(it) it.content:insert(raw("")) return it end,
  Image = function(it)
    local width = (it.attributes.width or ""):gsub("^(.*)%%$", function(share) return share / 100 .. "\\linewidth" end)
    return raw("\\ssimage{" .. width .. "}{" .. it.src .. "}")
  end,
  Underline = by_word("\\ssunderline"),
  Strikeout = by_word("\\ssstrike"),
  Span = function(it) return it.classes:includes("mark") and by_word("\\sshighlight")(it) or it.content end,
  Header = function(it) return pandoc.Para(pandoc.Strong(it.content)) end,
  HorizontalRule = function() return pandoc.RawBlock("latex", "\\ssrule") end,
  Figure = function(it) return centred(it.content .. it.caption.long) end,
  Div = function(it) return it.content end,
  Table = tabular,
  CodeBlock = listing,
}

local function convert(texts)
  local source = request.prelude .. "\n\n"
    .. table.concat(texts:map(function(text) return request.separator .. "\n\n#[\n" .. text .. "]\n\n" end))
  local log, read = pandoc.log.silence(pandoc.read, source, "typst", {}, no_files)
  if #log > 0 then error(pandoc.json.decode(pandoc.json.encode(log[1])).pretty, 0) end
  local written = pandoc.List()
  for piece in (latex(read:walk(for_boxes).blocks) .. request.separator):gmatch("(.-)" .. request.separator) do
    written:insert({ latex = piece })
  end
  written:remove(1)
  if #written ~= #texts then error("its end cannot be found", 0) end
  return written
end

-- All texts are read as one document. Only if that fails is it halved, to find those at fault.
local function answers(texts)
  local ok, result = pcall(convert, texts)
  if ok then return result end
  if #texts == 1 then return pandoc.List({ { problem = tostring(result) } }) end
  local half = #texts // 2
  return answers(pandoc.List(table.move(texts, 1, half, 1, {})))
    .. answers(pandoc.List(table.move(texts, half + 1, #texts, 1, {})))
end

local ok, problem = pcall(convert, pandoc.List())
io.write(pandoc.json.encode(ok and { texts = answers(pandoc.List(request.texts)) } or { problem = tostring(problem) }))
