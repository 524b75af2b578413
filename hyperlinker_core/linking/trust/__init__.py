"""Whether to link, ask about, suggest or drop what was harvested. Trust never overrules a pin.

`entry_rules` judges each entry once, and `mention_rules` reviews that at each mention. Both apply a
few hard rules, and leave the rest to a fitted model. The `scorer` describes a link by the features
of its text, its target, its wording and its context, each in a `*_features.py`. The `model` adds up
their points from `weights.toml`, and `thresholds` says how good a chance must be.

To add a feature, write one function in one of those four files; CONTRIBUTING.md has the steps.
"""
