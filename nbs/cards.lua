-- From this many characters in a cell, a table is prose, which a phone shows better as cards (see styles.css).
local PROSE = 60

local function each_cell(tbl, visit)
  for _, body in ipairs(tbl.bodies) do
    for _, row in ipairs(body.body) do
      for column, cell in ipairs(row.cells) do visit(cell, column) end
    end
  end
end

function Table(tbl)
  if not FORMAT:match("html") or #tbl.head.rows ~= 1 then return nil end
  local longest = 0
  each_cell(tbl, function(cell) longest = math.max(longest, #pandoc.utils.stringify(cell.contents)) end)
  if longest < PROSE then return nil end
  -- A card has no head, so each cell names its column. In a span, since Quarto drops a cell's attributes.
  each_cell(tbl, function(cell, column)
    local name = pandoc.utils.blocks_to_inlines(tbl.head.rows[1].cells[column].contents)
    local text = pandoc.utils.blocks_to_inlines(cell.contents)
    if #name > 0 and #text > 0 then
      text:insert(1, pandoc.Span(name .. pandoc.Inlines(": "), { class = "card-label" }))
      cell.contents = { pandoc.Plain(text) }
    end
  end)
  return pandoc.Div(tbl, { class = "cards" })
end
