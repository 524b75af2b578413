"""The same small site for each generator."""

DOCS = {
    "index.md": "# Welcome\n\nAsk Ada Quill about the [Tarn Observatory](https://tarn.example/).",
    "people/ada.md": "# Ada Quill\n\nShe works at the Tarn Observatory.",
}
CONTENT = {
    "news.md": "Title: News\n\nAsk Ada Quill about the [Tarn Observatory](https://tarn.example/).",
    "pages/ada.md": "Title: Ada Quill\n\nShe works at the Tarn Observatory.",
}
AMBIGUOUS = (
    "[Corvid Press](https://one.example/corvid-press) or "
    "[Corvid Press](https://two.example/corvid-press)"
)
TARN = {"Tarn Observatory": "https://tarn.example/"}
PINS = "hyperlinker.pins.yml"
