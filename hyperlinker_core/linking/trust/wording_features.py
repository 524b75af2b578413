"""Features of how a mention is written. One that is written as the link was has hardly any."""

from hyperlinker_core.linking.trust.features import FeatureList
from hyperlinker_core.linking.trust.proposal import Wording
from hyperlinker_core.linking.trust.text_style import is_title_case

WORDING_FEATURES = FeatureList[Wording]()
speaks_for, speaks_against = WORDING_FEATURES.speaks_for, WORDING_FEATURES.speaks_against


@speaks_against("it is spelt otherwise than where it was linked")
def other_spelling(here: Wording) -> bool:
    spellings = here.proposal.spellings
    if not spellings or here.is_person or here.text in spellings:
        return False
    text = " ".join(here.text.split())
    if here.starts_sentence and text[0].lower() + text[1:] in spellings:
        return False
    if here.proposal.entry.language.declines:  # another grammatical case is no other spelling
        return _capitals(text) not in map(_capitals, spellings)
    return text not in spellings


def _capitals(text: str) -> list[bool]:
    return [letter.isupper() for letter in text[:2]]


@speaks_against("it has a capital here, and was linked in lower case")
def raised_capital(here: Wording) -> bool:
    """A link on the command `intel` does not say where `Intel` leads."""
    spellings = here.proposal.spellings
    if here.starts_sentence or here.text.islower() or here.proposal.target.is_guessed:
        return False
    return " " not in here.text and bool(spellings) and all(map(str.islower, spellings))


@speaks_for("it is the page's title, capitals and all")
def cites_title(here: Wording) -> bool:
    link, text = here.proposal, " ".join(here.text.split())
    is_title = link.record is not None and text == link.record.title
    return is_title and is_title_case(text, link.vocabulary)


@speaks_against("it is a name and an ordinary word, such as `Orbit users`")
def name_and_word(here: Wording) -> bool:
    first, *others = here.text.split()
    if not others or here.starts_sentence or here.proposal.entry.language.declines:
        return False
    return not first.islower() and others[-1].islower()


@speaks_against("it reads as a verb and its object")
def verb_phrase(here: Wording) -> bool:
    first, *others = here.text.split()
    is_verb = bool(others) and first.endswith(("ing", "ed"))
    return is_verb and not is_title_case(here.text, here.proposal.vocabulary)


@speaks_against("it was linked as one word, and is several here")
def split_into_words(here: Wording) -> bool:
    """`orbit-config` is a package, and `orbit config` is any configuration of Orbit."""
    spellings = here.proposal.spellings
    return " " in here.text and bool(spellings) and not any(" " in s for s in spellings)


@speaks_for("it is written as a name, and the target is in a list of courses or people")
def catalogued(here: Wording) -> bool:
    link = here.proposal
    return not here.text.islower() and link.evidence.is_catalogued(link.entry, link.target)
