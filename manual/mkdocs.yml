# `make manual` builds this. CONTRIBUTING.md says how to renew the lock.
site_name: hyperlinker
docs_dir: ../docs
# The manual is opened from disk, where a link to a folder would show a list of its files.
use_directory_urls: false

theme:
  name: material
  font: false
  features: [navigation.sections, navigation.footer]

hooks: [repository_links.py]

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

plugins:
  - search
  - hyperlinker:
      lock_mode: fail

nav:
  - index.md
  - Guide:
      - adopting.md
      - report.md
      - model.md
      - pins.md
      - lock.md
      - writing.md
      - linking.md
      - manuals.md
      - patterns.md
      - privacy.md
      - updating.md
      - database.md
      - watch.md
      - compatibility.md
      - sphinx.md
      - zensical.md
      - other-generators.md
  - Reference:
      - reference/settings.md
      - reference/api.md
      - reference/pins.md
      - reference/lock.md
      - reference/report.md
      - reference/watch.md
      - reference/database.md
      - reference/matching.md
      - reference/manuals.md
      - reference/patterns.md
      - reference/trust.md
      - reference/compatibility.md
      - reference/web.md
      - reference/accuracy.md
      - reference/speed.md
      - reference/architecture.md
