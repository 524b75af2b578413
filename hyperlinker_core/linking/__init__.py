"""The stages between a built site and its links. `hyperlinker_core/pipeline.py` runs them.

Each stage is a function that returns a value, and imports only from the stages above it.

    pages/      Site, Settings                   -> a Document for each page
    privacy/    every Document                   -> the same, those that are not public marked
    pins/       the pins file                    -> Pins
    harvest/    Documents, the stored Contents   -> Contents
    vocabulary/ Documents                        -> the site's own names for things
    index/      Contents, Pins                   -> Index
    mentions/   Document, Index                  -> the page's Mentions
                every page's Mentions            -> SiteStatistics
    trust/      Entry, Mention, SiteStatistics   -> Decision
    symbols/    inline code, Documents           -> Decision
    plan/       Document, Mentions, Decider      -> PagePlan
    results/    every PagePlan                   -> Report
    consultation/ Documents, Mentions, Decider   -> the questions for a language model

`pages/` also writes a plan's edits into the file. `addresses.py` serves every stage, and
`explain.py` plans a page that holds a single text.
"""
