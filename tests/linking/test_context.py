"""What the sentences round a mention say about its link."""

import pytest

from tests.helpers import link_site, marked

pytestmark = pytest.mark.usefixtures("folder")

CANISTERS = (
    "<h1>Canisters</h1><p>A canister bundles your software with its libraries. Pull an image"
    " from the registry, mount the dataset, and launch it on the cluster with Apptainer. The"
    " scheduler allocates processors and memory to each canister, whatever its runtime.</p>"
)
COMPUTING = (
    "<p>Before you launch an analysis on the cluster, pull the image from our registry. We run all"
    " such software in canisters, so that its libraries and its runtime are the same for the"
    " scheduler as on your laptop.</p>"
)
FIELDWORK = (
    "<p>The desert is hot from May to October, and the nearest shop is two hours away by truck. We"
    " carry drinking water in canisters, and each of you should bring a hat, boots, sunscreen"
    " and a bottle for the walk between the plots.</p>"
)
MONITORING = {"monitoring.html": "<h1>Monitoring</h1><p>What to watch.</p>"}


def scores(report, text):
    """The best score of the text's row, for each page that the row lists."""
    rows = [(row["score"], row["mentions"]) for row in report["linked"]]
    rows += [(row["candidates"][0]["score"], row["mentions"]) for row in report["suggested"]]
    return {m["page"]: score for score, mentions in rows for m in mentions if m["text"] == text}


def test_a_word_is_linked_among_the_words_of_its_target_and_not_among_others():
    index = '<p>Read about <a href="canisters.html">canisters</a>.</p>'
    pages = {"canisters.html": CANISTERS, "index.html": index}
    link_site(pages | {"computing.html": COMPUTING, "fieldwork.html": FIELDWORK})
    assert "[[canisters|canisters.html]]" in marked("computing.html")
    assert marked("fieldwork.html") == FIELDWORK


def test_another_sites_page_is_known_by_the_sentences_that_link_it():
    address = "https://example.org/docs/canisters"
    linking = CANISTERS.replace("each canister", f'all <a href="{address}">canisters</a>')
    pages = {"a.html": linking.replace("<h1>Canisters</h1>", "")}
    near = scores(link_site(pages | {"b.html": COMPUTING}), "canisters")
    far = scores(link_site(pages | {"b.html": FIELDWORK}), "canisters")
    assert near["b.html"] > far["b.html"]


def test_an_edit_to_the_target_reaches_the_pages_that_mention_it_through_the_cache():
    index = '<p>Read about <a href="canisters.html">canisters</a>.</p>'
    pages = {"index.html": index, "fieldwork.html": FIELDWORK}
    before = link_site(pages | {"canisters.html": CANISTERS})
    edited = CANISTERS.replace("</h1>", f"</h1>{FIELDWORK}")
    after = link_site(pages | {"canisters.html": edited})
    old, new = (scores(each, "canisters")["fieldwork.html"] for each in (before, after))
    assert new > old


def test_a_person_is_linked_whatever_the_sentence_is_about():
    person = CANISTERS.replace("Canisters", "Ada Quill")
    link_site({"ada.html": person, "a.html": FIELDWORK.replace("each of you", "Ada Quill")})
    assert "[[Ada Quill|ada.html]]" in marked("a.html")


@pytest.mark.parametrize(
    "sentence",
    [
        "See [[Monitoring|monitoring.html]].",
        "See also: [[Monitoring|monitoring.html]]",
        "For alerts, refer to “[[Monitoring|monitoring.html]]” before you start.",
        "That is described in [[Monitoring|monitoring.html]], with examples.",
        "There is more in the [[monitoring section|monitoring.html]].",
        "The [[Monitoring|monitoring.html]] page explains the alerts.",
        "We do our own Monitoring.",
        "See the</p><p>Monitoring.",
        "You will see monitoring tools there.",
        "See the Monitoring section below.",
        "Open the Monitoring page of your router.",
    ],
)
def test_a_common_title_is_linked_where_a_sentence_sends_the_reader_to_it(sentence):
    plain = sentence.replace("[[", "").replace("|monitoring.html]]", "")
    names = {
        f"{n}.html": f"<h1>Zorblax{chr(97 + n // 26)}{chr(97 + n % 26)}</h1>" for n in range(110)
    }
    link_site(MONITORING | names | {"a.html": f"<p>{plain}</p>"})
    assert marked("a.html") == f"<p>{sentence}</p>"


def test_a_page_with_such_a_heading_means_its_own_section():
    page = "<h2>Monitoring</h2><p>Watch it.</p><h2>Alerts</h2><p>See the monitoring section.</p>"
    link_site(MONITORING | {"a.html": page})
    assert marked("a.html") == page
