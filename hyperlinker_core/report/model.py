"""What a run did and what it left open. The field names are the keys of `report.json`."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Mention:
    """A place on a page where an entry stands."""

    page: str
    """The output path from the site's root."""
    source: str | None
    """The source file, which the author edits. None if the generator did not name it."""
    text: str
    """The words as they stand here."""
    context: str
    """The sentence round them."""
    offset: int
    """Where `text` starts in `context`, in characters."""


@dataclass(frozen=True, slots=True)
class Repeat:
    """A name on a page that has no link only because the page links its target already."""

    page: str
    source: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Candidate:
    """A target that a text may mean."""

    url: str
    evidence: str
    pin: str
    """The YAML of a pin that chooses this target."""
    score: float = 1.0
    """The estimated chance that an editor keeps a link to it."""
    also_links: list[Repeat] = field(default_factory=list)
    """What its pin may link beyond the question's mentions."""
    linked_on: int = 0
    """How many pages link it with this text by hand. 0 for a target that is not scored."""


@dataclass(frozen=True, slots=True)
class Question:
    """Mentions that a pin would settle. Only in `Report.review` may they have a link already."""

    text: str
    reason: str
    candidates: list[Candidate]
    """The likeliest first."""
    mentions: list[Mention]
    never_pin: str
    """The YAML of a pin that keeps this text from being linked or asked about again."""
    links_instead: list[Repeat] = field(default_factory=list)
    """What may take over the links that `never_pin` removes."""


@dataclass(frozen=True, slots=True)
class Linked:
    """The links that were added for one text and target."""

    text: str
    url: str
    reason: str
    by_majority: bool
    mentions: list[Mention]
    never_pin: str
    """The YAML of a pin that stops these links."""
    score: float = 1.0
    """The estimated chance that an editor keeps one of them; 1 for a pin or a model's yes."""
    links_instead: list[Repeat] = field(default_factory=list)
    """What may take over the links that `never_pin` removes."""


@dataclass(frozen=True, slots=True)
class Updated:
    """An author's link whose address was changed."""

    page: str
    source: str | None
    text: str
    old: str
    new: str
    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the author may want to mend."""

    kind: str
    """One of the kinds in docs/reference/report.md."""
    message: str
    """Starts with the file that it is about."""


@dataclass(frozen=True, slots=True)
class Orphan:
    """A page that no other page's prose links to."""

    page: str
    source: str | None
    title: str


CHANGES = ("added", "removed", "retargeted", "ambiguous")


@dataclass(frozen=True, slots=True)
class Change:
    """A difference between the build and the lock."""

    change: str
    """One of `CHANGES`."""
    text: str
    url: str
    """Empty for a removed link and for an ambiguity."""
    old_url: str
    """The lock's target, if it has one for this text."""
    pages: list[str]
    """For a removed link, the pages that still mention its text."""
    mentions: list[Mention] = field(default_factory=list)
    """Those that it touches. For a removed link, the first that is left on each page."""


AUTHOR, MODEL = "author", "model"


@dataclass(frozen=True, slots=True)
class Decided:
    """A pin that says where a text leads, that it is never linked, or where an address moved."""

    text: str
    """For a `moved` pin, the old address."""
    url: str
    """As the pin has it. Empty if the text is never linked."""
    pages: list[str]
    """Its globs. Empty if it holds everywhere."""
    by: str
    """Whose decision it is: `AUTHOR` for a pins file, and `MODEL` for the file of answers."""
    file: str
    """From the config's folder."""
    line: int
    pin: str
    """Its YAML, spelled as the offered pins are."""
    reason: str = ""
    """A model's own words."""
    offered: list[str] = field(default_factory=list)
    """The targets among which a model chose."""


@dataclass(slots=True)
class Report:
    """The result of a run. Its order is stable, and rows with more mentions come first."""

    pages_read: int = 0
    pages_changed: int = 0
    links_added: int = 0
    ambiguous: list[Question] = field(default_factory=list)
    suggested: list[Question] = field(default_factory=list)
    linked: list[Linked] = field(default_factory=list)
    updated: list[Updated] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    orphans: list[Orphan] = field(default_factory=list)
    review: list[Question] = field(default_factory=list)
    """One question for each thing, the one whose answer puts most links right first."""
    changes: list[Change] = field(default_factory=list)
    has_lock: bool = False
    """The build was compared with a lock, so it matches that if there are no changes."""
    decisions: list[Decided] = field(default_factory=list)
    """In the order of their files and lines, so a later one overrules an earlier one."""
    shared_sources: list[str] = field(default_factory=list)
    """The source files that are published as several pages, such as one for each language."""
