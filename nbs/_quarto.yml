project:
  type: website
  render: ["*.ipynb", "!checks/", "!benchmarks/"]

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: wrap

website:
  page-navigation: true
  navbar:
    background: primary
    search: true

metadata-files: [nbdev.yml, sidebar.yml]

filters: [readme_links.lua]
