project:
  type: website
  render: ["*.ipynb", "!checks/", "!benchmarks/"]
  resources: [fonts/]

format:
  html:
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: wrap
    tbl-colwidths: false
    grid:
      body-width: 960px
      margin-width: 230px

website:
  page-navigation: true
  navbar:
    background: primary
    search: true

metadata-files: [nbdev.yml, sidebar.yml]

filters: [readme_links.lua, mathml.lua, cards.lua]
