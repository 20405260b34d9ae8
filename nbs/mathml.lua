-- Pandoc's MathML drops equation numbers, and spaces a norm's bars as if they were a relation.
function Math(formula)
  if not FORMAT:match("html") then return nil end
  formula.text = formula.text:gsub("\\tag{(.-)}", "\\qquad\\text{(%1)}"):gsub("\\|", "\\text{‖}")
  return formula
end
