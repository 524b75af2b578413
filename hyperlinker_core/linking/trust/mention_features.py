"""Features of one mention. A typical mention has none, and so scores as its entry does."""

import re

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Occasion
from hyperlinker_core.linking.trust.text_style import is_title_case, starts_with_capital
from hyperlinker_core.names.matches import SHORTENED

MENTION_FEATURES = FeatureList[Occasion]()
speaks_for, speaks_against = MENTION_FEATURES.speaks_for, MENTION_FEATURES.speaks_against

_NEXT_ITEM = re.compile(r", (?:and |or )?[A-Z]| (?:and|or) [A-Z]")
_ITEM_BEFORE = re.compile(r"\b[A-Z][\w.+#-]*(?:,|,? and|,? or) $")


@speaks_against("it is spelt otherwise than where it was linked")
def other_spelling(here: Occasion) -> bool:
    spellings, mention = here.proposal.spellings, here.mention
    if not spellings or mention.base_form or mention.text in spellings:
        return False
    text = " ".join(mention.text.split())
    if mention.starts_sentence and text[0].lower() + text[1:] in spellings:
        return False
    if here.proposal.entry.language.declines:  # another grammatical case is no other spelling
        return _capitals(text) not in map(_capitals, spellings)
    return text not in spellings


def _capitals(text: str) -> list[bool]:
    return [letter.isupper() for letter in text[:2]]


@speaks_against("it has a capital here, and was linked in lower case")
def raised_capital(here: Occasion) -> bool:
    """A link on the command `intel` does not say where `Intel` leads."""
    spellings, mention = here.proposal.spellings, here.mention
    if mention.starts_sentence or mention.text.islower():
        return False
    return bool(spellings) and all(map(str.islower, spellings))


@speaks_for("it is written with capitals here")
def capitals_here(here: Occasion) -> bool:
    """`Release Process` is a name, whatever `release process` is."""
    text = here.mention.text
    if " " not in text:
        return False
    is_chosen = starts_with_capital(text) and not here.mention.starts_sentence
    return is_chosen or is_title_case(text, here.proposal.vocabulary)


@speaks_for("it is the page's title, capitals and all")
def cites_title(here: Occasion) -> bool:
    link, text = here.proposal, " ".join(here.mention.text.split())
    is_title = link.record is not None and text == link.record.title
    return is_title and is_title_case(text, link.vocabulary)


@speaks_against("it is a short form of the name")
def short_form(here: Occasion) -> bool:
    return here.mention.distance >= SHORTENED and not here.mention.base_form


@speaks_against("it is one half of a pair with a slash")
def beside_slash(here: Occasion) -> bool:
    """`TCP/IP` and `CI/CD` are names of their own."""
    text, mention = here.document.prose.text, here.mention
    return text.endswith("/", 0, mention.start) or text.startswith("/", mention.end)


@speaks_for("it stands in a list of names")
def among_names(here: Occasion) -> bool:
    text, mention = here.document.prose.text, here.mention
    if mention.text.islower():
        return False
    before = _ITEM_BEFORE.search(text, max(0, mention.start - 40), mention.start)
    return bool(before or _NEXT_ITEM.match(text, mention.end))


@speaks_for("this page links it there too")
def linked_on_this_page(here: Occasion) -> bool:
    return here.document.page.path in here.proposal.target.linking_pages


@speaks_against("it is a name and an ordinary word, such as `Orbit users`")
def name_and_word(here: Occasion) -> bool:
    first, *others = here.mention.text.split()
    if not others or here.mention.starts_sentence or here.proposal.entry.language.declines:
        return False
    return not first.islower() and others[-1].islower()


@speaks_against("it reads as a verb and its object")
def verb_phrase(here: Occasion) -> bool:
    first, *others = here.mention.text.split()
    is_verb = bool(others) and first.endswith(("ing", "ed"))
    return is_verb and not is_title_case(here.mention.text, here.proposal.vocabulary)


@speaks_against("it reads as a list or a piece of a sentence")
def joined_words(here: Occasion) -> bool:
    """`git and GitHub`, `iterators in Rust`."""
    vocabulary, text = here.proposal.vocabulary, here.mention.text
    has_joint = any(map(vocabulary.is_function_word, text.split()[1:-1]))
    return has_joint and not (here.mention.base_form or is_title_case(text, vocabulary))


@speaks_against("it may be part of a longer name")
def beside_capital(here: Occasion) -> bool:
    """`gRPC API`. A neighbour that surely makes another name stops the link before it is scored."""
    mention = here.mention
    return bool(mention.before or mention.after) and not mention.base_form


@speaks_against("it was linked as one word, and is several here")
def split_into_words(here: Occasion) -> bool:
    """`orbit-config` is a package, and `orbit config` is any configuration of Orbit."""
    spellings = here.proposal.spellings
    return " " in here.mention.text and bool(spellings) and not any(" " in s for s in spellings)
