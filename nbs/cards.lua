-- From this many characters in a cell, a table is prose, which a phone shows better as cards (see styles.css).
local PROSE = 60

function Table(tbl)
  if not FORMAT:match("html") or #tbl.head.rows ~= 1 then return nil end
  local names, is_prose = tbl.head.rows[1].cells, false
  for _, body in ipairs(tbl.bodies) do
    for _, row in ipairs(body.body) do
      for column, cell in ipairs(row.cells) do
        local name = names[column] and pandoc.utils.stringify(names[column].contents) or ""
        if name ~= "" then cell.attr.attributes["data-label"] = name end
        is_prose = is_prose or #pandoc.utils.stringify(cell.contents) >= PROSE
      end
    end
  end
  if is_prose then return pandoc.Div(tbl, { class = "cards" }) end
end
