"""A view, cut into the regions of the page that change separately."""
