"""The thresholds of trust. docs/accuracy.md says how they were checked."""

from hyperlinker_core.linking.trust.address_match import AddressMatch
from hyperlinker_core.linking.trust.text_style import Style

# The least that a target must say for a single link to be believed.
ENOUGH = {
    Style.PERSON: AddressMatch.DEEP,
    Style.LONG_NAME: AddressMatch.DEEP,
    Style.SHORT_NAME: AddressMatch.OPAQUE,
    Style.PLAIN_NAME: AddressMatch.OWN_SITE,
    Style.TERM: AddressMatch.NAMED,
    Style.WORD: AddressMatch.REPOSITORY,
    Style.FRAGMENT: AddressMatch.OWN_SITE,
}
# When so many pages agree on a target, its address need not tell anything.
AGREEING_PAGES = 2
# A word in lower case is a name if authors link it on this share of the pages that use it.
LINKED_SHARE = 1 / 3
# A phrase in lower case with an opaque address needs this share.
TERM_LINKED_SHARE = 1 / 10
# A name may be in lower case if this share of its links are.
LOWER_CASE_SHARE = 1 / 4
# A name in lower case is a slip, not another word, if that is this rare beside its capital.
MAX_SLIPS = 3
CAPITALS_PER_SLIP = 15
# A name with an inner capital is itself in lower case, unless that is this much commoner.
LOWER_PER_COINED = 4
# One of several addresses wins with so many pages, and this share of the links.
MAJORITY_PAGES = 3
MAJORITY_SHARE = 0.8
# A doubted phrase in lower case that more pages use is an ordinary one, and is not suggested.
MAX_PAGES_OF_SUGGESTED_TERM = 10
# A word of the site's address is its subject if so many pages, and this share of them, use it.
SUBJECT_PAGES = 10
SUBJECT_SHARE = 1 / 3
# A text with more targets than this is noise, not a question.
MAX_CANDIDATES = 5
