"""Fits the link model, and scores it with each site left out of the fit in turn."""
