site_name: Department of Applied Informatics
site_url: https://informatics.example.org/
theme:
  name: material
  font: false
  features: [content.tooltips]
plugins:
  - search
  - hyperlinker:
      tooltips: true
