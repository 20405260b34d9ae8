-- From this many characters of TeX, a formula within a sentence may be wider than a phone.
local LONG = 40

function Math(formula)
  if not FORMAT:match("html") then return nil end
  -- Pandoc's MathML drops equation numbers, and spaces a norm's bars as if they were a relation.
  formula.text = formula.text:gsub("\\tag{(.-)}", "\\qquad\\text{(%1)}"):gsub("\\|", "\\text{‖}")
  -- An apostrophe among words is no prime.
  formula.text = formula.text:gsub("\\text%b{}", function(words) return (words:gsub("'", "’")) end)
  -- The font draws primes and asterisks raised already. As superscripts they would shrink to specks.
  formula.text = formula.text:gsub("''", "\\text{″}"):gsub("'(%A)", "\\text{′}%1"):gsub("'$", "\\text{′}")
  formula.text = formula.text:gsub("%^%*", "^{\\text{∗}}")
  -- styles.css lets these spans scroll.
  if formula.mathtype == "DisplayMath" then return pandoc.Span(formula, { class = "formula" }) end
  if #formula.text >= LONG then return pandoc.Span(formula, { class = "formula long-formula" }) end
  return formula
end
