"""Whether to link, suggest or drop what was harvested. Trust never overrules a pin.

`evidence` gathers the signals: how the site writes an entry (`styles`) and what a target's address
says (`aboutness`). `entries` judges each entry once, `mentions` reviews each mention in its
surroundings, and the numbers that those two go by are in `thresholds`.
"""
