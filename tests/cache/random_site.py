"""A seeded site, and the edits that an author or another plugin might make to it."""

import json
import random
import shutil
from pathlib import Path

from hyperlinker_core import Page, Settings, Site, run
from tests.graphs.helpers import grf
from tests.helpers import snapshot, write

NAMES = [
    *("Ada Quill", "A. Quill", "Petr Quill", "Quill", "Zorblax", "Brindle", "Zorblax Brindle"),
    *("Karst Wind Tunnel", "Robust Telemetry", "Quorum fencing", "quorum fencing"),
]
WORDS = ["we", "use", "brindle", "zorblax", "Tunnel", "tunnel", "with", "Wumpus", "wumpus", ". "]
HREFS = [
    *("1.html", "2.html#top-bar", "3.html#x", "files/a.pdf", "old.html", "made-{}.html"),
    *("https://zorblax.example/", "http://localhost/"),
]
THEMES = [
    '<html lang="en"><body><main>{}</main>',
    '<html lang="en"><body><div id="top-bar">Menu</div><h1>Site</h1><article>{}</article>',
    '<html lang="cs"><body><details>{}</details>',
    '<html lang="en"><meta name=robots content=noindex><body>{}',
    '<html lang="en"><body>{}<div class="hyperlinker-mentions"></div>',
]
SETTINGS = [
    {},
    {"modes": ["harvest", "update", "create"], "once_per": "mention"},
    {"tooltips": True, "code": True},
]
PINS = "- {moved: /old.html, url: /1.html}\n- {graph: g.grf, url: /files/a.pdf}\n"


class RandomSite:
    """Eight pages change. `filler` more make the site large enough for a second process."""

    def __init__(self, seed, filler=0):
        self.dice = random.Random(seed)
        self.bodies = {f"{n}.html": self.body() for n in range(8)}
        self.filler = {f"more/{n}.html": f"<p>{self.piece()}</p>" for n in range(filler)}
        self.themes, self.about, self.files = {}, {}, {}
        self.own_files = {"hyperlinker.pins.yml": PINS, "g.grf": grf("Wumpus")}

    def piece(self):
        name, href = self.dice.choice(NAMES), self.dice.choice(HREFS)
        rare = [
            *[f'<a href="{href}" title="{self.dice.choice(WORDS)}">{name}</a>'] * 2,
            f'<h2 id="x"><code>{name}</code></h2><p>',
            f"<code>{name}</code>",
            f'<h2 id="y">{name}</h2><p>{name} is a way to keep nodes apart. See the {name} guide.',
        ]
        return self.dice.choice([name, name, *self.dice.sample(WORDS, 4), self.dice.choice(rare)])

    def body(self):
        pieces = (self.piece() for _ in range(25))
        return f"<h1>{self.dice.choice(NAMES + WORDS)}</h1><p>{' '.join(pieces)}</p>"

    def edit(self):
        dice = self.dice
        path, name = dice.choice(sorted(self.bodies)), dice.choice(NAMES)
        match dice.randrange(14):
            case 0:
                self.files = {} if self.files else {"files/a.pdf": "", "old.html": ""}
            case 1:
                self.themes[path] = dice.choice(THEMES)
            case 2 | 3:
                rest = dice.choice(["link: false", "url: 1.html", "url: 2.html, pages: '3*'"])
                self.own_files["hyperlinker.pins.yml"] = f"{PINS}- {{text: {name}, {rest}}}\n"
            case 4:
                self.own_files["g.grf"] = grf(dice.choice(["Wumpus", "Tunnel"]))
            case 5:
                if not self.bodies.pop(path := f"{dice.randrange(10)}.html", None):
                    self.bodies[path] = self.body()
            case 6:
                glossary = {"metadata": {"hyperlinker_glossary": dice.choice([True, ["[1-4]*"]])}}
                self.about[path] = dice.choice([{"title": name}, {"hidden": True}, glossary])
            case 7:
                self.bodies[path] += f'<p><a href="{dice.choice(HREFS)}">{name}</a></p>'
            case 8:
                self.bodies[path] = self.body()
            case _:
                self.bodies[path] += f"<p>{self.piece()} {self.piece()} {self.piece()}</p>"

    def pages(self):
        bodies = (self.bodies | self.filler).items()
        return [Page(path, body=body, **self.about.get(path, {})) for path, body in bodies]

    def write(self, project):
        shutil.rmtree(project / "site", ignore_errors=True)
        pages = {p.path: self.themes.get(p.path, THEMES[0]).format(p.body) for p in self.pages()}
        write(pages | self.files, project / "site")
        write(self.own_files, project)

    def link(self, name, values, cold=False):
        """Write the site as the project of this name, and link it in this process."""
        self.write(project := Path(name).absolute())
        if cold:
            shutil.rmtree(project / ".hyperlinker/cache", ignore_errors=True)
        run(Site(project / "site", pages=self.pages()), settings_of(project, values))
        return outcome(project)


def settings_of(project, values):
    return Settings(config=project / "config", **values)


def outcome(project):
    """The pages, the report and the lock that would accept them."""
    files = [project / ".hyperlinker" / name for name in ("report.json", "next-lock.txt")]
    report, lock = (file.read_text("utf-8").replace(project.name, "") for file in files)
    return snapshot(project / "site"), json.loads(report), lock
