# Each target makes its own environment, and needs only make and Python 3.11 or later.
PYTHON ?= python3
NEWEST_PYTHON ?= $(PYTHON)
PYTEST = -m pytest -n auto --dist loadgroup
BESIDE_MKDOCS = tests/compatibility/test_mkdocs_plugins.py
WITH_SPHINX = tests/compatibility/sphinx
WITH_ZENSICAL = tests/compatibility/test_zensical.py tests/compatibility/test_writing.py

# What each environment holds beside the project.
EXTRAS_demo = [mkdocs,pelican]
EXTRAS_test = [mkdocs,pelican,mysql,web]
EXTRAS_newest = $(EXTRAS_test)
EXTRAS_lint = [mkdocs,pelican,sphinx,mysql,web]
EXTRAS_manual = [mkdocs]
EXTRAS_bench = [mkdocs,pelican]
EXTRAS_beside-mkdocs = [mkdocs]
EXTRAS_beside-pelican = [pelican]
EXTRAS_sphinx = [sphinx]

.PHONY: demo test test-newest lint manual bench accuracy compatibility

# Opened from disk, a link to a folder would show a list of its files.
demo: .venv-demo/ready
	cd sample_sites/mkdocs && ../../.venv-demo/bin/python -m mkdocs build --strict --no-directory-urls
	cd sample_sites/pelican && ../../.venv-demo/bin/python -m pelican --fatal warnings
	@echo
	@echo "MkDocs   pages:  sample_sites/mkdocs/site/index.html"
	@echo "         report: sample_sites/mkdocs/.hyperlinker/report.html (and report.md)"
	@echo "Pelican  pages:  sample_sites/pelican/output/index.html"
	@echo "         report: sample_sites/pelican/.hyperlinker/report.html (and report.md)"
	@echo
	@echo "To see the added links highlighted, and answer the questions:"
	@echo "  .venv-demo/bin/hyperlinker review --browser --config sample_sites/mkdocs/mkdocs.yml"

test: .venv-test/ready
	.venv-test/bin/python $(PYTEST)

.venv-newest/ready: override PYTHON := $(NEWEST_PYTHON)
test-newest: .venv-newest/ready
	.venv-newest/bin/python $(PYTEST)

lint: .venv-lint/ready
	.venv-lint/bin/ruff check
	.venv-lint/bin/ruff format --check
	.venv-lint/bin/mypy --strict

manual: .venv-manual/ready
	.venv-manual/bin/python -m mkdocs build --strict --config-file manual/mkdocs.yml

bench: .venv-bench/ready
	.venv-bench/bin/python -m benchmarks $(SITE) $(if $(DOCS),--docs $(DOCS))

accuracy: .venv-accuracy/ready
	.venv-accuracy/bin/python -m benchmarks.accuracy $(TASK)

compatibility: .venv-test/ready .venv-beside-mkdocs/ready .venv-beside-pelican/ready .venv-sphinx/ready .venv-zensical/ready
	.venv-beside-mkdocs/bin/python $(PYTEST) $(BESIDE_MKDOCS)
	.venv-sphinx/bin/python $(PYTEST) $(WITH_SPHINX)
	ZENSICAL="$(CURDIR)/.venv-zensical/bin/zensical" .venv-test/bin/python $(PYTEST) $(WITH_ZENSICAL)
	.venv-beside-pelican/bin/python $(PYTEST) tests/compatibility \
		$(addprefix --ignore ,$(BESIDE_MKDOCS) $(WITH_SPHINX) $(WITH_ZENSICAL))

# pip reads dependency groups from 25.1 on. The plugins' entry files are copied even by `-e`.
.venv-%/ready: pyproject.toml pelican_plugin/namespace.py sphinx_plugin/namespace.py
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet "pip>=25.1"
	$(@D)/bin/python -m pip install --quiet --group $* -e ".$(EXTRAS_$*)"
	touch $@
