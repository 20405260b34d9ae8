-- The README is read from the top of the repository, where a chapter is a file in nbs/ and there is no site.
function Link(link)
  if FORMAT:match("html") or link.target:match("^%a+:") then return nil end
  if link.target:match("%.ipynb") then
    link.target = "nbs/" .. link.target:gsub("^%.?/", "")
    return link
  end
  if link.target:match("%.html") then return link.content end
end
