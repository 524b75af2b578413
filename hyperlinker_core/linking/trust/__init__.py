"""Whether to link, ask about, suggest or drop what was harvested. Trust never overrules a pin.

`entry_rules` judges each entry once, and `mention_rules` reviews that at each mention. Both apply a
few hard rules, and leave the rest to a fitted model. The `scorer` describes a link by the features
in `text_features`, `target_features` and `mention_features`, and the `model` adds up their points
from `weights.toml`. `thresholds` says how good a chance must be.

To add a feature, write one function in one of those three files and run `make accuracy`.
"""
