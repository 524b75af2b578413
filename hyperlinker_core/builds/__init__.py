"""Links a generator's build.

A generator has each page's body long before it has written the page, and uses one core. So a helper
process *rehearses* the run on a guess at the finished site, and thereby fills the cache. The real
run reads the real files. A wrong guess or a dead helper costs time, and changes no byte.

    linker.py      what a plugin calls
    helper.py      starts the helper process, and hands it the pages
    rehearsal.py   the helper's program
    log.py         what the generator says of a run
"""
